#include <csignal>

#include "base/files.hpp"
#include "save/stored_file.hpp"
#include "support/desktop.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

class OddSurroundings : public testing::Test {
protected:
    Desktop desktop;
    Folder folder;
    std::filesystem::path story =
        folder
            .write("我的 故事/ä & b's/story.yaml", story_with("- {background: 天 空.svg, time: 0.1}\n- set: trust = 7 "
                                                              "/ 2 + 0.25\n- 'İI {trust}[pause 0.01]'\n- Second."))
            .parent_path();
    std::filesystem::path sky =
        folder.write("我的 故事/ä & b's/天 空.svg",
                     R"(<svg width="16.5" height="9"><rect width="16.5" height="9" fill="#00F"/></svg>)");
};

TEST_F(OddSurroundings, NoLocaleOrFolderNameChangesAStory) {
    ASSERT_EQ(Process({"localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"}).finish().status, 0);
    const Strings preview{"preview", "[size 1.5]a[pause 0.25]b[/size]", "--json"};
    const std::string usual = run_katari(preview, {{"LC_ALL", "C.UTF-8"}}).output;
    for (const char* locale : {"C", "de_DE.UTF-8"}) {
        const Environment environment{{"LOCPATH", folder.path()}, {"LC_ALL", locale}};
        EXPECT_EQ(run_katari({"check", story}, environment).status, 0) << locale;
        EXPECT_EQ(run_katari(preview, environment).output, usual) << locale;
        for (const auto& [name, value] : environment) desktop.environment[name] = value;
        Launch game(desktop, story);
        game.await_line("İI 3.75");
        wait_until([&] { return desktop.screenshot().at(1400, 200) == 0xFF0000FF; }, "the sky");
    }
}

TEST_F(OddSurroundings, AHomeThatCannotBeWrittenStillPlaysAndSaysSo) {
    // Permissions would not stop root, but a file in a folder's place stops anyone.
    for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) desktop.environment[name] = sky;
    Launch game(desktop, story, {"--setting", "text_speed=0"}, Opens::on_the_title);
    game.await_prompt();
    desktop.xdotool({"key", "F5", "Return"});
    game.await_line("Second.");
    game.process().signal(SIGTERM);
    const Outcome outcome = game.process().finish();
    EXPECT_EQ(outcome.status, 0) << outcome.log;
    EXPECT_THAT(outcome.log, HasSubstr("nothing will be saved"));
}

TEST_F(OddSurroundings, AStoredChoiceOfAMissingGpuStillPlays) {
    const auto file = folder.write("a.yaml", "id: a\n" + story_with("- One."));
    desktop.home.write("katari/a/settings", seal({"settings"}, R"({"settings": {"renderer": "gpu"}, "controls": {}})"));
    desktop.environment["SDL_VIDEODRIVER"] = "dummy";
    Launch game(desktop, file);
    game.await_line("One.");
    game.process().signal(SIGTERM);
    EXPECT_THAT(game.process().finish().log, HasSubstr("drawing in software"));
}

TEST_F(OddSurroundings, AFaultInPlaySavesTheLastLineButNoValueThatWasSetForOneRun) {
    const auto file = folder.write(
        "a.yaml",
        "id: a\nlasting: {clears: 0}\nscenes: {start: ['Cleared {clears}.[next]', set: clears = 1 / (clears - 9)]}");
    Launch game(desktop, file, {"--set", "clears=9"});
    desktop.window_named("has faults");
    EXPECT_THAT(run_katari({"run", file, "--load", desktop.home / "katari/a/saves/auto-1.save"}).output,
                HasSubstr("Cleared 0."));
    Launch(desktop, file).await_line("Cleared 0.");
}

TEST_F(OddSurroundings, AFullDiskFailsACommandAndLeavesWhatWasThere) {
    const auto with_no_room = [&](const std::string& command) {
        return Process(
                   {"sh", "-c", R"(cd "$1"; trap "" XFSZ; ulimit -f 1; exec "$0" )" + command, katari_program(), story})
            .finish();
    };
    folder.write((story / "scenes/more.yaml").string(), "more:\n" + repeated("- mara: We're #1\n", 100));
    const std::string before = read_file(story / "scenes/more.yaml");
    EXPECT_EQ(with_no_room("check --fix .").status, 1);
    EXPECT_EQ(read_file(story / "scenes/more.yaml"), before);
    ASSERT_EQ(run_katari({"check", "--fix", story}).status, 0);
    for (const char* command : {"translate . de", "voices . -o lines.csv", "record . -o a.png",
                                "preview Hello -o a.wav", "preview Hello -o a.gif", "record . --lines 1 -o a.mp4",
                                "graph . -o a.svg", "run . --scene more --lines 90 --save a.save >/dev/null"}) {
        const Outcome outcome = with_no_room(command);
        EXPECT_EQ(outcome.status, 1) << command;
        EXPECT_THAT(outcome.log, HasSubstr("katari: error:")) << command;
    }
    EXPECT_THAT(list_files(story, "."), testing::UnorderedElementsAre("story.yaml", "天 空.svg", "scenes/more.yaml"));
}

}  // namespace

}  // namespace katari
