#include <thread>

#include "browser.hpp"
#include "support/desktop.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

fs::path runtime_work() {
    const char* work = std::getenv("KATARI_RUNTIME_WORK");
    return work != nullptr ? work : source_path("build/runtime");
}

class Shipped : public testing::Test {
protected:
    void pack(const std::string& target, const fs::path& from) const {
        const Outcome outcome = run_katari({"pack", from, "--target", target, "-o", game});
        if (outcome.status != 0) throw Error(outcome.log);
    }

    /// To the choice, saves, and comes back to it in a second sitting.
    static void play_twice(const Desktop& desktop, Strings command) {
        command.insert(command.end(), {"--setting", "text_speed=0"});
        for (const bool is_first : {true, false}) {
            Launch launch(command, desktop.environment);
            launch.await({{"event", "screen"}, {"name", "title"}});
            desktop.xdotool({"mousemove", "800", "200", "sleep", "1", "key", "Return"});
            if (is_first) launch.await_line("Hello, 小明."), desktop.xdotool({"sleep", "0.5", "key", "Return"});
            launch.await({{"event", "choice"}});
            desktop.xdotool({"sleep", "0.5", "key", "F5"});
            launch.await({{"event", "notice"}, {"text", "Saved"}});
            if (is_first) continue;
            desktop.press("2");
            launch.await_line("Right it is.");
        }
    }

    Folder folder;
    fs::path game = folder / "我的 游戏";
    fs::path story =
        folder
            .write("故事/story.yaml",
                   "id: a\ntitle: Night\n" + story_with("- Hello, 小明.\n- choice: [Left, {text: Right, then: [Right "
                                                        "it is.]}]\n- ask: name\n- Bye, {name}."))
            .parent_path();
};

TEST_F(Shipped, ForNoTargetDoesItNameAFolderOfThisMachine) {
    for (const char* target : {"linux", "windows", "web"}) {
        pack(target, story);
        const Outcome found =
            Process({"grep", "-rlF", "-e", runtime_work(), "-e", source_path(""), "-e", folder.path(), game}).finish();
        EXPECT_EQ(found.status, 1) << found.output;
    }
}

TEST_F(Shipped, ForLinuxItNeedsOnlyTheCLibraryAndPlays) {
    pack("linux", story);
    const std::string libraries = Process({"ldd", game / "Night"}).finish().output;
    EXPECT_THAT(libraries, HasSubstr("libc.so"));
    EXPECT_THAT(libraries, Not(testing::ContainsRegex("SDL|icu|fontconfig|freetype|harfbuzz|stdc|X11|not found")));
    play_twice(Desktop(), {game / "Night"});
}

TEST_F(Shipped, ForWindowsItIsPackedAndPlayedUnderWine) {
    Desktop desktop;
    desktop.start_window_manager();
    desktop.environment.insert({{"WINEPREFIX", folder / "wine"},
                                {"WINEDEBUG", "-all"},
                                {"WINEDLLOVERRIDES", "mscoree,mshtml="},
                                {"LC_ALL", "C.UTF-8"}});
    const fs::path command = runtime_work() / "katari-windows/bin/katari.exe";
    fs::create_directories(folder / "wine");
    Process({"wineboot", "--init"}, desktop.environment).finish();
    fs::copy("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", folder / "wine/drive_c/windows/Fonts");
    const Outcome packed =
        Process({"wine", command, "pack", "Z:" + story.string(), "--target", "windows", "-o", "Z:" + game.string()},
                desktop.environment)
            .finish();
    EXPECT_EQ(packed.status, 0) << packed.log;
    if (packed.status == 0) play_twice(desktop, {"wine", game / "Night.exe"});
    Process({"wineserver", "--kill"}, desktop.environment).finish();
}

TEST_F(Shipped, OnTheWebASaveOutlivesThePage) {
    pack("web", story);
    Browser browser(game, {});
    browser.open();
    browser.await({{"event", "screen"}, {"name", "title"}});
    browser.press({enter});
    browser.await({{"event", "prompt"}});
    browser.press({enter});
    browser.await({{"event", "choice"}});
    browser.press({"\uE004", "\uE004", "2"});
    browser.await({{"event", "prompt"}});
    browser.press({"\uE035", "x", "x"});
    browser.await({{"event", "notice"}, {"text", "Saved"}});

    browser.open();
    browser.await({{"event", "screen"}, {"name", "title"}});
    browser.press({enter});
    browser.await({{"event", "line"}, {"text", "Right it is."}});
    browser.press({"x", "x", enter, "x", "Z", "o", enter});
    EXPECT_THAT(browser.await({{"event", "line"}}).at("text").get<std::string>(), testing::EndsWith("Zo."));
}

TEST_F(Shipped, OnAPhoneTheDemoStartsByTouchWithinFiveMegabytes) {
    pack("web", source_path("content/demo"));
    Browser browser(game, {.size = {800, 360}, .is_phone = true});
    browser.open();
    browser.await({{"event", "screen"}, {"name", "title"}});
    EXPECT_EQ(browser.run("return game.SDL2.audioContext.state"), "suspended");
    browser.touch({200, 140});
    browser.await({{"event", "line"}});
    wait_until([&] { return browser.run("return game.SDL2.audioContext.state") == "running"; }, "sound");
    std::size_t compressed = 0;
    const Json fetched = browser.run(
        "return performance.getEntriesByType('resource').map(each => decodeURI(new URL(each.name).pathname))");
    for (const std::string path : fetched)
        compressed += Process({"gzip", "-c", game.string() + path}).finish().output.size();
    fmt::print("{} files, {} bytes compressed\n", fetched.size(), compressed);
    EXPECT_THAT(compressed, testing::AllOf(testing::Gt(500'000), testing::Lt(5'000'000)));
    EXPECT_THAT(fetched.dump(), Not(HasSubstr("dawn.ogg")));
}

TEST_F(Shipped, AnotherProjectFetchesTheLibraryFromGit) {
    const auto succeeds = [](const Strings& command) {
        return Process(command).finish(std::chrono::minutes(10)).status == 0;
    };
    ASSERT_TRUE(succeeds({"cmake", "-S", source_path("docs/examples"), "-B", folder / "build", "-G", "Ninja",
                          "-DKATARI_URL=" + source_path("").string(), "-DKATARI_TAG=HEAD", "-DCMAKE_UNITY_BUILD=ON"}));
    ASSERT_TRUE(succeeds({"cmake", "--build", folder / "build"}));
    const Desktop desktop;
    const Process host({folder / "build/host", source_path("docs/examples/shop.yaml")}, desktop.environment);
    wait_until([&] { return host.output_so_far() == "12 gold, 0 lanterns\n"; }, "the shop");
}

}  // namespace

}  // namespace katari
