#include "base/files.hpp"
#include "pack/zip.hpp"
#include "packed/packed_story.hpp"
#include "packing.hpp"
#include "story/director.hpp"
#include "support/desktop.hpp"
#include "support/reference.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"
#include "support/translator.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

TEST_F(Packing, TheGameLooksAsItDidWithNoneOfTheMachinesFonts) {
    story.write("story.yaml", "id: a\ntitle: Night\ntheme: {text: {size: 26}}\n" +
                                  story_with("- '[b]Office[/b] AVATAR, [i]fjord[/i]; 他说：“今晚的末班车已经开走了。” "
                                             "مرحبا بالعالم 👩‍👩‍👧 "
                                             "สวัสดีครับ and enough more words to need a second row.'"));
    const Outcome outcome = pack();
    ASSERT_EQ(outcome.status, 0) << outcome.log;
    std::uintmax_t font_bytes = 0;
    for (const auto& font : fs::directory_iterator(game / "game/fonts")) font_bytes += font.file_size();
    EXPECT_LT(font_bytes, 500'000);

    Desktop desktop;
    const auto picture = [&](Strings command) {
        command.insert(command.end(),
                       {"--scene", "start", "--setting", "text_speed=0", "--setting", "reduce_motion=true"});
        Launch launch(command, desktop.environment);
        launch.await_prompt();
        desktop.xdotool({"sleep", "0.5"});
        return desktop.screenshot();
    };
    const Bitmap authors = picture({katari_program(), "play", story.path()});
    desktop.environment["FONTCONFIG_FILE"] = prefix.write("none.conf", "<fontconfig/>");
    // FreeType hints some scripts by letters that a cut font may lack, which softens an edge but moves no glyph.
    EXPECT_LT(share_differing(authors, picture({game / "Night"}), 128), 0.0002);
}

TEST_F(Packing, HoldsWhatTheStoryUsesAndNothingElse) {
    story.write("story.yaml",
                "id: a\nlanguage: en\n" +
                    story_with("- background: sky.svg  # secret comment\n- Hello.\n- ask: name\n- '{name}'"));
    for (const char* file : {"sky.svg", "unused.svg"}) story.write(file, R"(<svg width="16" height="9"/>)");
    for (const char* file : {"notes.txt", ".env", "tests/plans.yaml"}) story.write(file, "secret");
    for (const char* file : {"fonts/license-invoice.pdf", "fonts/prooflist.txt", "fonts/License receipt.txt"})
        story.write(file, "secret");
    story.write("licences/music.txt", "Ours.");
    story.write("fonts/OFL-1.1", "SIL OPEN FONT LICENSE\r\nVersion 1.1");
    translate_in(story, "zh", {{"Hello.", "你好。"}});
    ASSERT_EQ(pack().status, 0);
    EXPECT_THAT(list_files(game / "game/story", "."), ElementsAre("sky.svg"));
    EXPECT_THAT(list_files(game / "licences/story", "."), ElementsAre("fonts/OFL-1.1", "music.txt"));
    EXPECT_EQ(read_file(game / "licences/story/music.txt"), "Ours.");
    EXPECT_THAT(read_file(game / "licences/fonts.txt"), HasSubstr("Open Font License"));
    for (const std::string& word : Strings{"secret", story.path(), "/usr/share"})
        EXPECT_EQ(Process({"grep", "-rlF", word, game / "game", game / "licences"}).finish().output, "") << word;

    ASSERT_EQ(Process({"unzip", "-q", prefix / "my game.zip", "-d", prefix / "unzipped"}).finish().status, 0);
    EXPECT_EQ(Process({"diff", "-r", game, prefix / "unzipped/my game"}).finish().status, 0);

    const std::shared_ptr<StoryBundle> bundle = open_packed(game / "game");
    StoryState state(bundle->translate(*bundle, "zh"));
    Director(bundle->story, state).begin(bundle->story.start, fresh_memory(bundle->story.scope, 0));
    EXPECT_EQ(state.line->plain(), "你好。");
    const auto is_drawn = [&](const char* name) {
        const TextLayout layout =
            bundle->typesetter->lay_out({name}, {.width = 900, .font = bundle->theme.text.font, .size = 30});
        return std::ranges::none_of(layout.clusters, [](const Cluster& each) { return each.font == nullptr; });
    };
    for (const char* name : {"Zoë Łukasz", "Алёна", "王小鹏", "さくら", "ليلى"}) EXPECT_TRUE(is_drawn(name)) << name;
    EXPECT_FALSE(is_drawn("𓀀"));
    EXPECT_EQ(bundle->translate(*bundle, "ja").phrases(bundle->story)("Back"), "Back");
}

TEST_F(Packing, ADamagedPackIsRefusedAndOneFromAnotherVersionAsksToBePackedAgain) {
    story.write("story.yaml", "id: a\n" + story_with("- Hello."));
    ASSERT_EQ(pack().status, 0);
    const auto refusal_with = [this](const std::string& file, const auto& damage) {
        const std::string whole = read_file(game / "game" / file);
        write_file(game / "game" / file, damage(whole));
        std::string refusal = error_from([&] { open_packed(game / "game")->story.scenes[0]; });
        write_file(game / "game" / file, whole);
        return refusal;
    };
    const auto flip_last_bit = [](std::string bytes) {
        bytes.back() ^= 1;
        return bytes;
    };
    for (const char* file : {"manifest.bin", "story.bin", "scenes-1.bin", "pack.json", "fonts/1.otf"})
        EXPECT_THAT(refusal_with(file, flip_last_bit), testing::AllOf(HasSubstr("damaged"), HasSubstr(file)));
    for (const char* marker : {R"({"format": 1, "main": "story.yaml"})", R"({"format": "0.1.0-000000000000"})"})
        EXPECT_THAT(refusal_with("pack.json", [=](const std::string&) { return marker; }), HasSubstr("pack it again"));
}

TEST_F(Packing, RefusesForWindowsTheNamesThatItCannotHold) {
    std::string steps;
    for (const char* name : {"what?.svg", "AUX.svg", "art./a.svg", "Hall.svg", "hall.svg", "auxiliary.svg"}) {
        story.write(name, "<svg width='9' height='9'/>");
        steps += fmt::format("- background: '{}'\n", name);
    }
    story.write("story.yaml", "id: a\n" + story_with(steps + "- Hello."));
    const std::string log = pack("windows").log;
    for (const char* fault : {"cannot hold `?`", "`aux` for a device", "drops a dot", "`hall.svg` from `Hall.svg`"})
        EXPECT_THAT(log, HasSubstr(fault));
    EXPECT_THAT(log, Not(HasSubstr("auxiliary")));
    EXPECT_EQ(pack("linux").status, 0);
}

TEST_F(Packing, RefusesAPlayerThatCouldNotOpenThePack) {
    story.write("story.yaml", "id: a\n" + story_with("- Hello."));
    prefix.write("share/katari/runtimes/linux/pack-format.txt", "0.1.0-000000000000\n");
    fs::remove(prefix / "share/katari/runtimes/web/pack-format.txt");
    for (const char* target : {"linux", "web"}) {
        const Outcome outcome = pack(target);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.log, testing::AllOf(HasSubstr("another version's player"), HasSubstr("build-runtime")));
    }
    EXPECT_FALSE(fs::exists(game));
}

TEST(ThePlayer, LinksNeitherYamlNorGettext) {
    const auto libraries_of = [](const std::string& program) { return Process({"ldd", program}).finish().output; };
    EXPECT_THAT(libraries_of(katari_program()), testing::AllOf(HasSubstr("yaml-cpp"), HasSubstr("gettextpo")));
    EXPECT_THAT(libraries_of(KATARI_BUILD "/game/player"),
                testing::AllOf(HasSubstr("SDL2"), Not(HasSubstr("yaml")), Not(HasSubstr("gettext"))));
}

TEST_F(Packing, KeepsTheLettersOfNamesInEveryScriptThatItPromises) {
    const auto is_drawn = [this](const char* name, std::shared_ptr<FontSource> spare = {}) {
        const auto bundle = open_packed(game / "game", std::move(spare));
        const TextLayout layout = bundle->typesetter->lay_out({name}, {.font = bundle->theme.text.font});
        return std::ranges::count(layout.glyphs, 0U, &Glyph::id) == 0;
    };
    for (const auto& [line, names] : std::initializer_list<std::pair<const char*, Strings>>{
             {"Hello, ნინო.",
              {"Zoë Łukasz", "Jose\u0301", "Алёна", "王小鹏", "さくら", "لَيْلَى", "שָׂרָה", "राहुल सिंह", "ประยุทธ์", "გიორგი"}},
             {"お名前は？", {"伊藤 翔", "佐々木 凛", "髙橋 颯"}},
             {"이름이 뭐예요?", {"김지영"}}}) {
        story.write("story.yaml", "id: a\n" + story_with(fmt::format("- {}\n- ask: name", line)));
        ASSERT_EQ(pack().status, 0);
        for (const std::string& name : names) EXPECT_TRUE(is_drawn(name.c_str())) << name;
    }
    EXPECT_FALSE(is_drawn("ሰላም"));
    EXPECT_TRUE(is_drawn("ሰላም", system_fonts()));
}

TEST_F(Packing, ATitleStaysTextInThePage) {
    story.write("story.yaml", "id: '\"><b>'\ntitle: '</title><script>a()</script> @FILES@'\n" + story_with("- a"));
    ASSERT_EQ(pack("web").status, 0);
    const std::string page = read_file(game / "index.html");
    EXPECT_THAT(page, HasSubstr("<title>&lt;/title&gt;&lt;script&gt;a()&lt;/script&gt; @FILES@</title>"));
    EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("<script>a"), HasSubstr("<b>"))));
}

TEST_F(Packing, RefusesWithItsReasonAndLosesNothing) {
    const auto expect_refusal = [&](const char* reason, const std::string& target = "linux") {
        const Outcome outcome = pack(target);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.log, HasSubstr(reason));
    };
    story.write("story.yaml", story_with("- a"));
    expect_refusal("needs an `id`");
    story.write("story.yaml", "id: a\n" + story_with("- a\n- set: trust = 1 / trust"));
    expect_refusal("zero");
    story.write("story.yaml", "id: a\n" + story_with("- a"));
    expect_refusal("tools/build-runtime windows --prefix", "windows");
    EXPECT_FALSE(fs::exists(game));

    EXPECT_EQ(pack().status, 0);
    EXPECT_EQ(pack().status, 0);
    prefix.write("my game/notes.txt", "Mine.");
    expect_refusal("notes.txt");
    EXPECT_EQ(prefix.read("my game/notes.txt"), "Mine.");
    ProgressBar progress;
    write_zip(prefix / "my game.zip", game, list_files(game, "."), "my game/", progress);
    fs::remove_all(game);
    expect_refusal("my game.zip holds my game/notes.txt");
    fs::create_directory(game);
    EXPECT_THAT(
        Process({"env", "-C", game, prefix / "bin/katari", "pack", story.path(), "--target", "linux", "-o", "."})
            .finish()
            .log,
        HasSubstr("the one that you are in"));
}

TEST_F(Packing, LeavesOutAnUnusedFontAndLeavesAloneAnotherZip) {
    story.write("story.yaml", "id: a\n" + story_with("- Hello."));
    story.write("fonts/trial.ttf", read_file("/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf"));
    story.write("licences/music.txt~", "An old draft.");
    const auto zip = prefix.write("my game.zip", "A backup.");
    EXPECT_THAT(pack().log, HasSubstr("not from an earlier pack"));
    EXPECT_EQ(read_file(zip), "A backup.");
    fs::remove(zip);
    ASSERT_EQ(pack().status, 0);
    EXPECT_THAT(read_file(game / "game/manifest.bin"), testing::AllOf(HasSubstr("Noto"), Not(HasSubstr("Thai"))));
    EXPECT_THAT(read_file(game / "contents.txt"), Not(HasSubstr("music")));
    game = story / "licences/out";
    EXPECT_THAT(pack().log, HasSubstr("cannot go in"));
}

TEST_F(Packing, EmojiInVariablesAndBoldNamesKeepTheirFaces) {
    story.write("story.yaml",
                "id: a\nvariables: {sign: '❤️', name: A}\nscenes: {a: [ask: name, '[b]{name}[/b] {sign}']}");
    ASSERT_EQ(pack().status, 0);
    const auto bundle = open_packed(game / "game");
    const auto face_of = [&](const char* text) {
        const RichText bold = styled({text}, {{TagKind::bold}});
        return bundle->typesetter->lay_out(bold, {.font = bundle->theme.text.font}).clusters.at(0).font->face();
    };
    EXPECT_EQ(face_of("❤️").family, "Noto Color Emoji");
    EXPECT_EQ(face_of("Ж").weight, 700);
}

}  // namespace

}  // namespace katari
