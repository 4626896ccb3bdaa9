#include "settings/legible_theme.hpp"
#include "support/sitting.hpp"
#include "support/testing.hpp"
#include "support/typesetting.hpp"

namespace katari {
namespace {

class Menus : public testing::Test {
protected:
    Sitting& start(std::string_view steps, const Strings& settings = {}, std::optional<std::string> scene = "start") {
        sitting_.reset();
        return sitting_.emplace(load_story(files.write("story.yaml", story_with(steps))), home.path(), settings,
                                std::move(scene));
    }

    static constexpr const char* five_lines = "- one\n- two\n- three\n- four\n- five";

    Folder files;
    Folder home;

private:
    std::optional<Sitting> sitting_;
};

TEST_F(Menus, CtrlAcrossTheEdgeOfAMenuLeavesTheStoryOnItsLine) {
    Sitting& play = start(five_lines);
    play.tap("Escape");
    play.send(KeyInput{"Left Ctrl"});
    play.tap("Escape");
    play.send(KeyInput{.key = "Left Ctrl", .repeat = true});
    play.wait(1);
    play.send(KeyInput{"Left Ctrl", false});
    EXPECT_EQ(play.line(), "one");

    play.send(KeyInput{"Left Ctrl"});
    play.tap("Escape");
    const std::string reached = play.line();
    play.send(KeyInput{"Left Ctrl", false});
    play.tap("Escape");
    play.wait(1);
    EXPECT_EQ(play.line(), reached);
}

TEST_F(Menus, TheWheelDuringFastForwardDoesNotLeaveItRunning) {
    Sitting& play = start(repeated("- line\n", 200));
    play.send(KeyInput{"Left Ctrl"});
    play.wait(0.5);
    play.send(KeyInput{"Wheel Up"});
    play.send(KeyInput{"Left Ctrl", false});
    const Place place = play.state().place;
    play.wait(1);
    EXPECT_TRUE(play.state().place == place);
}

TEST_F(Menus, KeysWorkAfterComingBackToAWindowThatWasLeftInAMenu) {
    Sitting& play = start(five_lines);
    play.tap("Escape");
    play.wait(5);
    play.send(WindowInput::focused);
    play.wait(0.2);
    for (const char* key : {"Escape", "Return"}) play.tap(key);
    EXPECT_EQ(play.line(), "two");
}

TEST_F(Menus, StopTheStorysTimeAndNeedNoFrames) {
    Sitting& play = start("- choice: [a, b]\n  timeout: 2\n- late");
    play.tap("Escape");
    play.take_notices();
    play.wait(10);
    EXPECT_EQ(play.deadline, never);
    play.tap("Escape");
    EXPECT_EQ(play.state().moment, Moment::choice);
    play.wait(2);
    EXPECT_EQ(play.line(), "late");
}

TEST_F(Menus, RollingBackShowsTheEarlierLineWholeAndSilentWithItsMusic) {
    for (const char* file : {"a.ogg", "b.ogg", "v.ogg"}) files.write(file, "");
    Sitting& play = start(
        "- music: a.ogg\n- {mara: '*one*[sound v.ogg]', voice: v.ogg}\n- {music: b.ogg, fade: 3}\n- two[pause 9] more",
        {"text_speed=1"});
    play.wait(2);
    play.tap("Return");
    play.events.clear();
    play.tap("PageUp");
    EXPECT_EQ(play.state().scenery.music.file, "a.ogg");
    ASSERT_EQ(play.events.size(), 3);
    EXPECT_EQ(std::get<event::Line>(play.events[0]).text, "one");
    EXPECT_TRUE(std::holds_alternative<event::Revealed>(play.events[1]));
}

TEST_F(Menus, RollbackGoesToTheLastChoiceButNotPastAStop) {
    Sitting& play = start(
        "- one\n- rollback: stop\n- two\n- choice: [{text: a, then: [{set: trust = 1}]}, b]\n- three\n- 'trust "
        "{trust}'");
    for (const char* key : {"Return", "Return", "1", "Return", "Escape"}) play.tap(key);
    play.pick("Back to the last choice");
    for (const char* key : {"2", "Return"}) play.tap(key);
    EXPECT_EQ(play.line(), "trust 0");
    play.tap("PageUp", 9);
    EXPECT_EQ(play.line(), "two");
    play.tap("L");
    play.pick("one");
    EXPECT_EQ(play.line(), "two");
}

TEST_F(Menus, TheBacklogKeepsStylesReplaysVoicesAndGoesBack) {
    files.write("v.ogg", "");
    Sitting& play = start("- {mara: 'A *loud* line', voice: v.ogg}\n- '[join] and [i]more[/i]'\n- three");
    play.tap("Return", 2);
    play.tap("L");
    EXPECT_THAT(play.items(), ElementsAre("Mara: A loud line: Play voice", " and more", "three"));
    EXPECT_TRUE(play.game.menu()->page().item(0).text.has(TagKind::emphasis));
    EXPECT_TRUE(play.game.menu()->page().item(1).text == rich(" and [i]more[/i]"));
    play.tap("Up", 2);
    play.take(&event::VoicePlayed::file);
    play.tap("Right");
    EXPECT_THAT(play.take(&event::VoicePlayed::file), ElementsAre("v.ogg"));
    play.tap("Return");
    EXPECT_EQ(play.screen(), "");
    EXPECT_EQ(play.line(), "A loud line");
}

TEST_F(Menus, AFingerScrollsALongListWithoutPickingAnything) {
    Sitting& play = start(repeated("- line\n", 60));
    for (int line = 1; line < 60; ++line) play.send(KeyInput{"Pad B"});
    play.tap("L");
    const std::size_t top = play.game.menu()->place().top;
    play.send(PointerInput{PointerInput::Kind::press, {600, 200}});
    play.send(PointerInput{PointerInput::Kind::move, {600, 430}});
    play.send(PointerInput{PointerInput::Kind::release, {600, 430}});
    ASSERT_EQ(play.screen(), "backlog");
    EXPECT_EQ(play.game.menu()->place().top, top - 5);
}

TEST_F(Menus, AskBeforeAnythingThatLosesProgress) {
    Sitting& play = start(five_lines);
    for (const char* key : {"F5", "F9"}) play.tap(key);
    EXPECT_EQ(play.screen(), "");
    for (const char* key : {"Return", "F9"}) play.tap(key);
    EXPECT_EQ(play.screen(), "confirm");
    play.tap("Return");
    EXPECT_EQ(play.line(), "two");

    play.tap("Escape");
    play.pick("Save");
    play.tap("Return", 2);
    EXPECT_EQ(play.screen(), "confirm");
    play.tap("Escape", 3);
    for (const char* key : {"Return", "Escape"}) play.tap(key);
    play.pick("Title screen");
    play.pick("New game");
    EXPECT_EQ(play.screen(), "confirm");
    play.tap("Escape");
    play.pick("Continue");
    EXPECT_EQ(play.line(), "three");
}

TEST_F(Menus, QuittingAsksIfThePlaceCannotBeSaved) {
    home.write("saves", "a file where the folder should be");
    Sitting& play = start(five_lines);
    play.tap("Escape");
    play.pick("Quit");
    EXPECT_FALSE(play.game.is_over());
    EXPECT_THAT(play.take_notices(), ElementsAre(HasSubstr("not saved")));
    play.pick("Quit anyway");
    EXPECT_TRUE(play.game.is_over());
}

TEST_F(Menus, ClosingTheWindowAsksOnceIfThePlaceCannotBeSaved) {
    home.write("saves", "a file where the folder should be");
    Sitting& play = start(five_lines);
    play.send(WindowInput::closed);
    EXPECT_EQ(play.screen(), "confirm");
    EXPECT_FALSE(play.game.is_over());
    play.send(WindowInput::closed);
    EXPECT_TRUE(play.game.is_over());
}

TEST_F(Menus, ASettingLeavesACardATypedNameAndTheEndAsTheyAre) {
    Sitting& play = start("- {card: First, time: 9}\n- {card: Second, time: 9}\n- ask: name\n- end: Dawn");
    const auto change_a_setting = [&] {
        play.tap("Escape");
        play.pick("Settings");
        play.pick("High contrast");
        play.tap("Escape", 2);
    };
    change_a_setting();
    EXPECT_EQ(play.state().caption.plain(), "First");
    play.wait(20);
    play.send(TextInput{"Bob"});
    change_a_setting();
    play.tap("Return");
    change_a_setting();
    EXPECT_EQ(play.state().ending, "Dawn");
    EXPECT_THAT(play.state().memory.variables, Contains(Value("Bob")));
}

TEST_F(Menus, TheLastChoiceIsTheOneJustMadeEvenInAWaitOrAtTheEnd) {
    Sitting& play =
        start("- choice: [a, b]\n- Between.\n- choice: [{text: c, then: [end: Dusk]}, {text: d, then: [wait: 9]}]");
    for (const char* key : {"1", "Return"}) play.tap(key);
    for (const char* pick : {"1", "2"}) {
        play.tap(pick);
        play.tap("Home");
        EXPECT_EQ(play.state().options.at(0).text.plain(), "c") << pick;
    }
}

TEST_F(Menus, AWheelThatIsBoundToFastForwardDoesNotStick) {
    Sitting& play = start(five_lines);
    Bindings bindings;
    bindings.rebind(Action::fast_forward, "Wheel Down");
    play.data.settings.change(bindings);
    play.send(KeyInput{"Wheel Down"});
    play.wait(1);
    EXPECT_EQ(play.line(), "two");
}

TEST_F(Menus, TheEndLeadsToTheTitleWhichCountsEndings) {
    Sitting& play = start("- choice: [{text: a, then: [{end: Dawn}]}, {text: b, then: [{end: Dusk}]}]");
    play.tap("2");
    play.wait(2);
    play.tap("Return");
    play.pick("Endings");
    EXPECT_THAT(play.items(), ElementsAre("Ending 1: Not found yet", "Ending 2: Dusk"));
}

TEST_F(Menus, ReboundKeysAndSettingsLastButOverridesDoNot) {
    Sitting& play = start(five_lines, {"captions=true"});
    play.tap("Escape");
    play.pick("Settings");
    play.pick("High contrast");
    play.pick("Controls");
    play.pick("Japanese");
    play.pick("Advance or choose");
    play.tap("Z");
    EXPECT_EQ(play.screen(), "controls");

    Sitting& later = start(five_lines);
    EXPECT_TRUE(later.data.settings.settings().legibility.high_contrast);
    EXPECT_FALSE(later.data.settings.settings().captions);
    for (const char* key : {"Space", "Z", "Pad A", "Wheel Down", "Wheel Up"}) later.tap(key);
    EXPECT_EQ(later.line(), "four");
    EXPECT_EQ(later.screen(), "backlog");
}

TEST_F(Menus, AKeyIsNoLongerAwaitedOnceItsScreenHasGone) {
    Sitting& play = start(five_lines);
    play.tap("Escape");
    play.pick("Controls");
    play.pick("Advance or choose");
    play.game.show_title();
    play.tap("Z", 2);
    EXPECT_EQ(play.screen(), "title");
}

TEST_F(Menus, LargerTextReflowsTheLineThatIsUp) {
    Sitting& play = start("- " + repeated("Several words. ", 12));
    const auto pages = [&] { return play.game.stage()->playthrough().line()->text().layout.pages.size(); };
    EXPECT_EQ(pages(), 1);
    play.tap("Escape");
    play.pick("Settings");
    play.pick("Text size");
    play.tap("Right", 5);
    play.tap("Escape", 2);
    EXPECT_EQ(play.game.appearance().theme().text.size, 60);
    EXPECT_GT(pages(), 1);
    EXPECT_EQ(play.take(&event::Line::text).size(), 1);
}

TEST(Legibility, AChosenFontWinsOverMarkup) {
    const Theme theme = make_legible(default_theme(), {.font = "Noto Serif"});
    const AnimatedText line = animated("a[font Noto Sans]b[/font]", 1, Motion::full, theme);
    EXPECT_EQ(line.layout.clusters[0].font, line.layout.clusters[1].font);
    EXPECT_NE(line.layout.clusters[0].font, animated("a").layout.clusters[0].font);
}

TEST_F(Menus, SpeechGivesThePlainSentenceOnceAndThenOptionsAndMenus) {
    Sitting& play =
        start("- 'It is %right[pause 1] behind% you.'\n- choice: [Run, Hide]", {"speech=true", "text_speed=1"});
    play.wait(4);
    for (const char* key : {"Return", "Down", "Escape"}) play.tap(key);
    EXPECT_THAT(play.take(&event::Speech::text),
                ElementsAre("It is right behind you.", "1: Run\n2: Hide", "Run", "Paused\nResume"));
}

TEST_F(Menus, CaptionsNameSounds) {
    for (const char* file : {"door_slam.ogg", "b.ogg"}) files.write(file, "");
    const auto story =
        files.write("story.yaml", "captions: {b.ogg: A bell rings}\n" +
                                      story_with("- sound: door_slam.ogg\n- one\n- sound: b.ogg\n- two"));
    Sitting play(load_story(story), home.path(), {"captions=true"});
    EXPECT_EQ(play.game.announcer().caption(), "[door slam]");
    play.tap("Return");
    EXPECT_EQ(play.game.announcer().caption(), "[A bell rings]");
}

TEST_F(Menus, SkippedSoundsAreSilentAndNoneSurvivesTheTitle) {
    files.write("a.ogg", "");
    Sitting& play = start("- music: a.ogg\n- first\n" + repeated("- sound: a.ogg\n- line\n", 200) + "- choice: [a, b]",
                          {"skip=all"});
    const auto hum = [](const std::string&) {
        return Clip{.samples = std::vector<StereoSample>(480'000, {9000, 9000})};
    };
    Soundscape soundscape(play.loaded.theme, {hum, {}});
    Mixer mixer;
    const auto listen = [&] {
        for (const Event& event : std::exchange(play.events, {})) soundscape.play(event);
        soundscape.pass_all_to(mixer);
        std::vector<StereoSample> second(48'000);
        mixer.render(second);
    };
    play.tap("Tab");
    play.wait(15);
    ASSERT_EQ(play.state().moment, Moment::choice);
    EXPECT_THAT(play.take(&event::SoundPlayed::file), IsEmpty());
    soundscape.follow(play.state().scenery);
    listen();
    EXPECT_FALSE(mixer.is_silent());
    play.tap("Escape");
    play.pick("Title screen");
    listen();
    EXPECT_TRUE(mixer.is_silent());
}

TEST_F(Menus, NoItemOfTheTitleScreenWraps) {
    for (const char* size : {"text_size=0.75", "text_size=1", "text_size=2"}) {
        Sitting sitting(load_story(source_path("content/demo")), home.path(), {size}, std::nullopt);
        ASSERT_THAT(sitting.items(), testing::Contains(HasSubstr("Language")));
        const std::vector<MenuRow*> rows = sitting.game.menu()->rows();
        for (const MenuRow* row : rows) EXPECT_LT(row->bounds().height, rows[0]->bounds().height * 1.2F) << size;
    }
}

}  // namespace
}  // namespace katari
