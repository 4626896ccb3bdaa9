#include <csignal>
#include <thread>

#include <SDL.h>

#include "base/files.hpp"
#include "support/bundles.hpp"
#include "support/desktop.hpp"
#include "support/reference.hpp"
#include "support/testing.hpp"
#include "window/player.hpp"

namespace katari {
namespace {

const Strings instant{"--setting", "text_speed=0"};

class InAWindow : public testing::Test {
protected:
    std::filesystem::path story(std::string_view steps) const {
        return desktop.home.write("tale.yaml", "title: Tale\n" + story_with(steps));
    }

    std::filesystem::path six_lines() const {
        return story("- one\n- two\n- three\n- four\n- five\n- six\n- choice: [a, b]\n- after");
    }

    void await_pixel(int x, int y, Color color) const {
        wait_until([&] { return desktop.screenshot().at(x, y) == to_pixel(color); },
                   fmt::format("{} at {}, {}", to_string(color), x, y));
    }

    Desktop desktop;
};

TEST_F(InAWindow, RealKeysAndClicksPlayAStoryToItsEnd) {
    Launch game(desktop,
                story("- mara: A *slow* line[pause 50].\n- choice: [a, {text: b, then: [{set: trust = 2}]}]\n- Last."));
    EXPECT_EQ(game.await_line("A slow line.")["frame"], 1);
    game.await({{"cue", "blip"}});
    game.await({{"cue", "emphasis"}});
    desktop.press("space");
    game.await({{"event", "revealed"}});
    game.await_prompt();
    desktop.press("Return");
    game.await({{"cue", "advance"}});
    EXPECT_EQ(game.await({{"event", "choice"}})["options"], Json({"a", "b"}));
    desktop.xdotool({"key", "Down", "Down", "Return"});
    game.await_line("Last.");
    game.await_prompt();
    desktop.xdotool({"mousemove", "800", "300", "click", "1"});
    EXPECT_EQ(game.await({{"event", "end"}})["variables"]["trust"], 2);
}

TEST_F(InAWindow, AKilledGameContinuesOnTheLineThatItHadReached) {
    {
        Launch game(desktop, six_lines(), instant);
        for (int line = 0; line < 4; ++line) {
            if (line > 0) desktop.press("Return");
            game.await_prompt();
        }
        const auto holds_the_line = [](const std::filesystem::directory_entry& file) {
            return file.path().filename() == "auto-1.save" && read_if_there(file).find("\"four\"") != std::string::npos;
        };
        wait_until(
            [&] {
                return std::ranges::any_of(std::filesystem::recursive_directory_iterator(desktop.home / "katari"),
                                           holds_the_line);
            },
            "an automatic save of the fourth line");
        game.process().signal(SIGKILL);
        EXPECT_EQ(game.process().finish().status, 128 + SIGKILL);
    }
    Launch again(desktop, six_lines(), instant, Opens::on_the_title);
    again.await({{"event", "screen"}, {"name", "title"}});
    desktop.press("Return");
    EXPECT_EQ(again.await({{"event", "line"}})["text"], "four");
}

TEST_F(InAWindow, ReadMarksOutliveAnySignal) {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGKILL}) {
        std::filesystem::remove_all(desktop.home / "katari");
        {
            Launch game(desktop, six_lines(), instant);
            for (int line = 0; line < 4; ++line) {
                if (line > 0) desktop.press("Return");
                game.await_prompt();
            }
            game.process().signal(signal);
            EXPECT_EQ(game.process().finish().status, signal == SIGKILL ? 128 + SIGKILL : 0);
        }
        Launch again(desktop, six_lines());
        again.await_prompt();
        desktop.press(signal == SIGTERM ? "n" : "Tab");
        again.await({{"mode", "normal"}, {"reason", "new-line"}});
        EXPECT_EQ(again.await({{"event", "line"}})["text"], "five");
    }
}

TEST_F(InAWindow, HoldingCtrlRacesToTheChoiceWithNoSoundDevice) {
    desktop.environment["SDL_AUDIODRIVER"] = "none-such";
    Launch game(desktop, six_lines());
    game.await_prompt();
    desktop.xdotool({"keydown", "ctrl"});
    game.await({{"mode", "fast-forward"}});
    game.await_line("six");
    game.await({{"event", "choice"}});
    desktop.xdotool({"keyup", "ctrl", "key", "2"});
    game.await_line("after");
}

TEST_F(InAWindow, CuesReachTheSoundDevice) {
    desktop.environment["SDL_AUDIODRIVER"] = "disk";
    desktop.environment["SDL_DISKAUDIOFILE"] = desktop.home / "sound.raw";
    Launch game(desktop, story("- '*N*'"));
    game.await_prompt();
    const auto loudest = [&] {
        const std::string bytes = desktop.home.read("sound.raw");
        int high_byte = 0;
        for (std::size_t i = 1; i < bytes.size(); i += 2)
            high_byte = std::max(high_byte, std::abs(int{static_cast<signed char>(bytes[i])}));
        return high_byte;
    };
    wait_until([&] { return loudest() > 50; }, "the emphasis cue");
    EXPECT_LT(loudest(), 115);
}

TEST_F(InAWindow, MusicReturnsAfterItsDeviceHasGone) {
    const std::filesystem::path heard = desktop.home / "sound.raw";
    for (const auto& [name, value] : desktop.environment) setenv(name.c_str(), value.c_str(), 1);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", heard.c_str(), 1);
    std::filesystem::copy(source_path("content/demo/sound/night.ogg"), desktop.home.path());
    const LoadedStory loaded = load_story(story("- {music: night.ogg, fade: 0}\n- '%one%'"));
    Player player(bundle_of(loaded), {{.scene = "start"}, {"cue_volume=0", "renderer=software"}});
    const auto is_heard = [&] {
        return player.step() && exists(heard) &&
               desktop.home.read("sound.raw").find_first_not_of('\0') != std::string::npos;
    };
    wait_until(is_heard, "the music");
    std::filesystem::remove(heard);
    SDL_Event removal{.adevice = {.type = SDL_AUDIODEVICEREMOVED}};
    SDL_PushEvent(&removal);
    wait_until(is_heard, "the music again");
    EXPECT_EQ(player.game().stage()->playthrough().state().moment, Moment::line);
}

TEST_F(InAWindow, ResizesAndGoesFullScreen) {
    desktop.start_window_manager();
    Launch game(desktop, story("- background: '#00FF00'\n- one\n- two"), instant);
    game.await_prompt();
    const std::string window = desktop.window_named("Tale");
    desktop.xdotool({"windowsize", "--sync", window, "640", "800", "windowmove", window, "0", "0"});
    await_pixel(320, 330, {0, 255, 0});
    await_pixel(320, 700, black);
    desktop.press("F11");
    await_pixel(1590, 10, {0, 255, 0});
    desktop.press("alt+Return");
    await_pixel(1590, 10, black);
    desktop.press("Return");
    game.await_line("two");
}

TEST_F(InAWindow, DrawsNothingWhileMinimisedAndLetsGoOfCtrl) {
    desktop.start_window_manager();
    Launch game(desktop, story("- '%Shaking%'\n- goto: start"), instant);
    game.await_prompt();
    const std::string window = desktop.window_named("Tale");
    desktop.xdotool({"keydown", "ctrl"});
    game.await({{"mode", "fast-forward"}});
    desktop.xdotool({"windowminimize", "--sync", window, "keyup", "ctrl"});
    const Json stopped = game.await({{"mode", "normal"}});
    std::this_thread::sleep_for(std::chrono::seconds(2));
    desktop.xdotool({"windowactivate", "--sync", window, "sleep", "0.2", "key", "a"});
    // Two seconds of shaking would have been 120 frames.
    EXPECT_LT(game.await({{"mode", "auto"}})["frame"].get<int>() - stopped["frame"].get<int>(), 90);
}

TEST_F(InAWindow, BothRenderersDrawTheSamePicture) {
    // Mesa keeps what it allocates until the process ends.
    desktop.environment["LSAN_OPTIONS"] = "detect_leaks=0";
    const auto tale = story(
        "- background: '#F0F0F0'\n- mara: '[neon]Neon[/neon] *雨* مرحبا [u]नमस्ते[/u] "
        "[shadow]👍🏽[/shadow]'");
    const auto picture = [&](const std::string& renderer) {
        await_pixel(800, 200, black);
        Launch game(desktop, tale, {"--setting", "renderer=" + renderer, "--setting", "reduce_motion=true"});
        game.await_prompt();
        await_pixel(1343, 738, default_theme().prompt.color);
        return desktop.screenshot();
    };
    EXPECT_LT(share_differing(picture("gpu"), picture("software"), 12), 0.0002);
}

TEST_F(InAWindow, FaultsAreShownOnAnErrorScreen) {
    Launch game(desktop, story("- 小明: *没完"));
    desktop.window_named("has faults");
    await_pixel(800, 91, {0xFF, 0x5C, 0x6C});
    desktop.press("Escape");
    const Outcome outcome = game.process().finish();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.log, HasSubstr("tale.yaml:6:11: error"));
    EXPECT_THAT(game.events(), IsEmpty());
}

TEST_F(InAWindow, PreviewShowsItsLineAndStoresNothing) {
    Process preview({katari_program(), "preview", "[size 60]█[/size]"}, desktop.environment);
    await_pixel(295, 640, default_theme().text.color);
    preview.signal(SIGTERM);
    EXPECT_EQ(preview.finish().status, 0);
    EXPECT_FALSE(std::filesystem::exists(desktop.home / "katari"));
}

}  // namespace
}  // namespace katari
