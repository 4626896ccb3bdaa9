#include "support/props.hpp"
#include "support/reference.hpp"
#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

constexpr PixelSize small_stage{320, 180};
const std::string two_on_stage = "- background: sky.svg\n- {show: mara, at: left}\n- {show: jon, at: right}\n";

Bitmap picture_after(const LoadedStory& story, double seconds, const Strings& keys = {},
                     Preferences preferences = instant_text) {
    Rehearsal play(story, preferences);
    play.window = small_stage;
    for (const std::string& key : keys) play.tap(key);
    play.wait(seconds, 10);
    return play.picture();
}

/// Several pictures in rows of three, so that one small reference holds them all.
Bitmap sheet_of(const std::vector<Bitmap>& pictures) {
    Bitmap sheet({3 * small_stage.width, static_cast<int>(pictures.size() + 2) / 3 * small_stage.height},
                 to_pixel(black));
    for (int i = 0; i < std::ssize(pictures); ++i)
        sheet.paste(pictures[i], i % 3 * small_stage.width, i / 3 * small_stage.height);
    return sheet;
}

Bitmap sheet_at(const Strings& steps, double seconds) {
    const Props props;
    std::vector<Bitmap> pictures;
    for (const std::string& step : steps)
        pictures.push_back(picture_after(props.load(two_on_stage + step + "\n- wait: 60"), seconds));
    return sheet_of(pictures);
}

TEST(Scenery, FiguresMatchTheirReference) {
    EXPECT_TRUE(
        looks_like(sheet_at({"- {mara: Lit, face: angry}",
                             "- {show: mara, flip: true, scale: 0.6}\n- {show: jon, tint: '#8080FF', at: [40, 150]}",
                             "- {show: jon, at: [110, 180], order: -1}\n- show: key.svg", "- {show: sea.svg, at: full}",
                             "- weather: rain", "- weather: snow"},
                            1),
                   "figures"));
}

TEST(Scenery, TransitionsMatchTheirReference) {
    Strings steps;
    for (const char* with : {"fade", "dissolve", "slide", "wipe"}) {
        steps.push_back(fmt::format("- {{background: sea.svg, with: {}, time: 2}}", with));
        steps.push_back(fmt::format("- {{hide: mara, with: {}, time: 2}}", with));
    }
    steps.insert(steps.end(), {"- {show: mara, at: center, face: angry, time: 2}",
                               "- {camera: zoom, to: 2, at: left, time: 1}", "- {camera: pan, at: right, time: 2}",
                               "- {camera: shake, time: 4}", "- {camera: flash, time: 4}", "- card: One"});
    EXPECT_TRUE(looks_like(sheet_at(steps, 0.8), "transitions"));
}

TEST(Scenery, TheCameraReachesTheEndsOfALongBackgroundAndNoFurther) {
    const Props props;
    props.write("wide.svg", R"(<svg width="1280" height="180"><rect width="1280" height="180" fill="#00F"/>
        <rect width="320" height="180" fill="#F00"/><rect x="960" width="320" height="180" fill="#0F0"/></svg>)");
    props.write("tall.svg", R"(<svg width="320" height="720"><rect width="320" height="720" fill="#00F"/>
        <rect width="320" height="180" fill="#F00"/></svg>)");
    const auto picture = [&](const std::string& steps) { return picture_after(props.load(steps + "\n- wait: 60"), 2); };
    const auto is_all = [](Color color) {
        return testing::Truly([color](const Bitmap& seen) {
            return seen.at(0, 0) == to_pixel(color) && seen.at(319, 100) == to_pixel(color);
        });
    };
    EXPECT_THAT(picture("- {background: wide.svg, with: slide}"), is_all({0, 0, 255}));
    EXPECT_THAT(picture("- background: wide.svg\n- {camera: pan, at: [-9000, 90]}"), is_all({255, 0, 0}));
    EXPECT_THAT(picture("- background: wide.svg\n- {camera: pan, at: [9000, 90]}"), is_all({0, 255, 0}));
    EXPECT_THAT(picture("- background: tall.svg\n- {camera: pan, at: [160, -9000]}"), is_all({255, 0, 0}));
    EXPECT_THAT(picture("- background: tall.svg\n- {camera: pan, at: [160, -9000]}\n- camera: reset"),
                is_all({0, 0, 255}));
}

TEST(Scenery, EachWayOfShowingALineMatchesItsReference) {
    EXPECT_TRUE(looks_like(sheet_at({"- radio: In the box.", "- layout: page\n- One.[next]\n- mara: Two.",
                                     "- layout: bubble\n- jon: Above me.",
                                     "- layout: bubble\n- {show: mara, scale: 1.6}\n- mara: Beside me, on two rows.",
                                     "- {mara: Listen., interrupt: [No!]}", "- {ask: name, prompt: 'Who?'}"},
                                    1.5),
                           "layouts"));
}

TEST(Scenery, ThemesMatchTheirReference) {
    const Props props;
    std::vector<Bitmap> pictures;
    for (const char* theme : {"  base: paper", "  base: pixel"}) {
        pictures.push_back(picture_after(props.load("- mara: A *line*.\n- {choice: [Yes, No], timeout: 2}", theme), 1,
                                         {"Return", "Down"}));
    }
    LoadedStory sliced = props.load("- Nine slices.");
    sliced.theme.box.panel = {.image = "key.svg", .slice = 6};
    sliced.theme.prompt.image = "frown.svg";
    pictures.push_back(picture_after(sliced, 1));
    EXPECT_TRUE(looks_like(sheet_of(pictures), "themes"));
}

TEST(Scenery, AFaceLastsAndShowsNoAbsentSpeaker) {
    Rehearsal play(
        Props().load("- {mara: a, face: angry}\n- show: mara\n- mara: b[face calm]\n- background: sea.svg\n- c"),
        instant_text);
    EXPECT_THAT(play.state().scenery.figures, IsEmpty());
    play.tap("Return");
    EXPECT_EQ(play.state().scenery.faces[0], 1);
    play.tap("Return");
    EXPECT_EQ(play.state().scenery.faces[0], 0);
    EXPECT_THAT(play.state().scenery.figures, IsEmpty());
}

TEST(Scenery, AFaceChangesInMidLine) {
    const Props props;
    const LoadedStory story = props.load("- show: mara\n- mara: a[pause 1][face angry]b");
    EXPECT_GT(to_color(picture_after(story, 0.9, {}, {}).at(165, 102)).red, 240);
    EXPECT_LT(to_color(picture_after(story, 1.1, {}, {}).at(165, 102)).red, 15);
}

TEST(Scenery, AMoveFinishesBeforeTheNextStepUnlessThePlayerPresses) {
    const Props props;
    Rehearsal play(props.load("- {show: mara, with: fade, time: 1}\n- wait: 1\n- {camera: shake, time: 1}\n- Now."));
    play.wait(1.95);
    play.tap("Return");
    play.wait(0.95);
    EXPECT_THAT(play.lines(), IsEmpty());
    play.wait(0.1);
    EXPECT_THAT(play.lines(), ElementsAre("Now."));
}

TEST(SceneryProperty, SkippingLeavesExactlyTheStageThatPlayingWould) {
    const Strings steps{"- {background: sea.svg, with: wipe}\n",
                        "- {show: mara, at: left, with: slide}\n",
                        "- {show: mara, at: right, flip: true, time: 0.3}\n",
                        "- {show: jon, order: -1, with: fade}\n",
                        "- {hide: mara, with: dissolve}\n",
                        "- camera: zoom\n",
                        "- {camera: pan, at: left}\n",
                        "- camera: shake\n",
                        "- mara: a[face angry]\n",
                        "- {mara: b, face: calm}\n",
                        "- music: low.wav\n",
                        "- {card: c, time: 0.5}\n",
                        "- show: key.svg\n",
                        "- layout: bubble\n",
                        "- layout: page\n",
                        "- event: x\n"};
    const Props props;
    std::mt19937 random(8);
    for (int round = 0; round < 15; ++round) {
        const std::string scene = "- First.\n" + random_text(random, steps, 10) + "- Last.\n- choice: [x]";
        const LoadedStory story = props.load(scene);
        const auto reach_the_choice = [&](const std::string& key) {
            Rehearsal play(story, {.skip = SkipPolicy::all, .text_speed = 0});
            play.window = small_stage;
            play.hold(key);
            play.wait(30, 4);
            Strings log = play.take_log();
            play.stage.stop_modes(play.now);
            play.wait(4, 1);
            EXPECT_EQ(play.state().moment, Moment::choice);
            return std::tuple(play.state(), std::ranges::count(log, "event x"), play.picture().pixels);
        };
        const auto played = reach_the_choice("A");
        for (const char* key : {"Tab", "N", "Left Ctrl"})
            ASSERT_TRUE(reach_the_choice(key) == played) << key << '\n' << scene;
    }
}

TEST(Scenery, ReducedMotionNeitherShakesNorFlashes) {
    const Props props;
    const Preferences still{.motion = Motion::reduced};
    const Bitmap rest = picture_after(props.load(two_on_stage + "- wait: 9"), 0.1, {}, still);
    for (const char* step : {"- camera: shake", "- camera: flash"}) {
        EXPECT_EQ(share_differing(picture_after(props.load(two_on_stage + step), 0.1, {}, still), rest, 0), 0) << step;
    }
}

TEST(Scenery, AnImageThatVanishesGivesAPlaceholder) {
    const Props props;
    const LoadedStory story = props.load("- background: sky.svg\n- Still here.");
    std::filesystem::remove(props / "sky.svg");
    EXPECT_EQ(picture_after(story, 1).at(0, 0), 0xFF2A2C36);
}

}  // namespace
}  // namespace katari
