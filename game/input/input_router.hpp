#pragma once

#include "input/keyboard.hpp"
#include "play/story_runner.hpp"
#include "screens/screen_host.hpp"

/// Where a player's input goes. `InputRouter` gives it to the screen on top if one is open, and otherwise to the stage.
/// `Keyboard` turns the names of keys and buttons into actions, by the player's bindings. Input arrives as the plain
/// values of base/input.hpp, so any shell, or a test, can supply it.
namespace katari {

class InputRouter {
public:
    /// Is called with each action that passes `is_game_action`.
    using GameActionHandler = std::function<void(Action)>;

    /// All that it is given by reference must outlive it.
    InputRouter(const Bindings& bindings, const GameClock& clock, StoryRunner& runner, ScreenHost& screens,
                Announcer& announcer, GameActionHandler perform);

    void route(const KeyInput& key);
    void route(const PointerInput& pointer);
    void route(const TextInput& text);
    /// Passes on an action that the stage was given but cannot do, such as a click on its Menu button.
    void route_stage_request();

    void gain_focus() { keyboard_.gain_focus(clock_.now()); }
    /// Lets go of whatever the stage takes to be held, since the window or a screen is taking its input away.
    void release_stage();

private:
    Stage* uncovered_stage();
    void route_to_screen(const KeyInput& key);
    void activate(const Callback& callback);

    Keyboard keyboard_;
    const GameClock& clock_;
    StoryRunner& runner_;
    ScreenHost& screens_;
    Announcer& announcer_;
    GameActionHandler perform_;
};

}  // namespace katari
