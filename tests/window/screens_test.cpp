#include <thread>

#include <SDL.h>

#include "support/bundles.hpp"
#include "support/desktop.hpp"
#include "support/testing.hpp"
#include "transcode/source_image.hpp"
#include "window/player.hpp"

namespace katari {
namespace {

enum class Hand : std::uint8_t { pointer, keyboard, gamepad };
constexpr std::array hand_names{"pointer", "keyboard", "gamepad"};

/// A player in this process, so that a virtual gamepad can reach it, in a real window.
class EveryScreen : public testing::TestWithParam<Hand> {
protected:
    EveryScreen() {
        for (const auto& [name, value] : desktop_.environment) setenv(name.c_str(), value.c_str(), 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        // With no window manager, no window has the keyboard.
        setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        player_.emplace(bundle_of(story_), PlayerOptions{.settings = {"text_speed=0", "renderer=software"},
                                                         .decode_image = load_source_image});
        run_for(Seconds(0.1));
        desktop_.xdotool({"mousemove", "900", "20"});
        pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                          SDL_CONTROLLER_BUTTON_MAX, 0));
        run_for(Seconds(0.2));
    }

    Game& game() { return player_.value().game(); }
    std::string screen() { return game().menu() != nullptr ? game().menu()->page().name : ""; }
    std::string line() { return game().stage()->playthrough().state().line.value().plain(); }

    void run_for(Seconds length) {
        for (const Clock clock; clock.real() < length; std::this_thread::sleep_for(std::chrono::milliseconds(4))) {
            SDL_Event wake{.type = SDL_USEREVENT};
            SDL_PushEvent(&wake);
            player_.value().step();
        }
    }

    void press(const std::string& key, SDL_GameControllerButton button) {
        if (GetParam() == Hand::keyboard) desktop_.press(key);
        for (const bool is_down : {true, false}) {
            if (GetParam() == Hand::gamepad)
                SDL_JoystickSetVirtualButton(pad_, button, is_down ? SDL_PRESSED : SDL_RELEASED);
            SDL_GameControllerUpdate();
            run_for(Seconds(0.02));
        }
    }

    void click(Vec2 point, const char* button = "1") {
        desktop_.xdotool({"mousemove", "--window", desktop_.window_named("Tale"), std::to_string(round_to_int(point.x)),
                          std::to_string(round_to_int(point.y)), "click", button});
        run_for(Seconds(0.08));
    }

    void act(Action action, const std::string& key, SDL_GameControllerButton button) {
        if (GetParam() != Hand::pointer) return press(key, button);
        click(action == Action::advance ? Vec2{640, 100} : centre(game().stage()->view().controls().bounds(action)));
    }

    /// Goes down the menu to the item that starts with `words`, takes it, and expects the screen `next`.
    void pick(std::string_view words, std::string_view next) {
        const auto is_wanted = [&](const MenuRow* row) {
            return row != nullptr &&
                   (words == "Back" ? row->item().spoken() == words : row->item().spoken().starts_with(words));
        };
        for (int tries = 0; tries < 40; ++tries) {
            const std::vector<MenuRow*> rows = game().menu()->rows();
            const auto row = std::ranges::find_if(rows, is_wanted);
            if (GetParam() == Hand::pointer) {
                row == rows.end() ? click({640, 400}, "5") : click(centre((*row)->bounds()));
                if (row != rows.end()) break;
            } else if (words == "Back" || is_wanted(game().menu()->focused())) {
                words == "Back" ? press("Escape", SDL_CONTROLLER_BUTTON_B) : press("Return", SDL_CONTROLLER_BUTTON_A);
                break;
            } else if (screen() == "backlog" || screen() == "save") {
                press("Up", SDL_CONTROLLER_BUTTON_DPAD_UP);
            } else {
                press("Down", SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            }
        }
        if (screen() != next) throw Error(fmt::format("{} led to `{}`, not `{}`", words, screen(), next));
    }

private:
    Desktop desktop_;
    LoadedStory story_ = load_clean("title: Tale\n" + story_with("- mara: One *two*\n- Three\n- Four\n- end: Home"));
    std::optional<Player> player_;
    SDL_Joystick* pad_ = nullptr;
};

TEST_P(EveryScreen, CanBeReachedAndLeftByOneDeviceAlone) {
    pick("Settings", "settings");
    pick("Captions", "settings");
    EXPECT_TRUE(game().data().settings.settings().captions);
    pick("Controls", "controls");
    pick("Skip", "key");
    GetParam() == Hand::pointer ? click({640, 100}) : press("Escape", SDL_CONTROLLER_BUTTON_START);
    pick("Back", "settings");
    pick("Back", "title");
    pick("Endings", "endings");
    pick("Back", "title");
    pick("New game", "");
    act(Action::advance, "Return", SDL_CONTROLLER_BUTTON_A);
    act(Action::menu, "Escape", SDL_CONTROLLER_BUTTON_START);
    pick("Save", "save");
    pick("Slot 1", "save");
    pick("Back", "pause");
    pick("Backlog", "backlog");
    pick("Mara: One", "");
    EXPECT_EQ(line(), "One two");
    act(Action::menu, "Escape", SDL_CONTROLLER_BUTTON_START);
    pick("Load", "load");
    pick("Slot 1", "confirm");
    pick("Load", "");
    EXPECT_EQ(line(), "Three");
    act(Action::menu, "Escape", SDL_CONTROLLER_BUTTON_START);
    pick("Title screen", "title");
    pick("Quit", "title");
    EXPECT_TRUE(game().is_over());
}

INSTANTIATE_TEST_SUITE_P(, EveryScreen, testing::Values(Hand::pointer, Hand::keyboard, Hand::gamepad),
                         [](const auto& test) { return hand_names[test.index]; });

}  // namespace
}  // namespace katari
