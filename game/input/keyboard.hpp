#pragma once

#include <set>

#include "settings/bindings.hpp"
#include "stage/stage.hpp"
#include "ui/menu.hpp"

namespace katari {

/// Turns keys, and whatever works like them, into actions, and ignores those that were meant for the desktop.
class Keyboard {
public:
    /// `bindings` must outlive it.
    explicit Keyboard(const Bindings& bindings) : bindings_(bindings) {}

    /// False for a key that was meant for the desktop, such as the tail of Alt+Tab. The other functions are only for
    /// keys that pass. `now` is on the clock that `gain_focus` was given.
    bool is_for_the_game(const KeyInput& key, Seconds now) const;

    void handle(const KeyInput& key, Stage& stage, Seconds now);
    std::optional<Action> action_of(const KeyInput& key) const;
    /// What a key does in a menu. These cannot be rebound.
    static std::optional<MenuAction> menu_action_of(const KeyInput& key);

    void gain_focus(Seconds now) { focused_at_ = now; }
    /// Treats every key as released, since the stage will not be told when they really are.
    void lose_focus(Stage& stage, Seconds now);

private:
    const Bindings& bindings_;
    Seconds focused_at_ = -never;
    std::set<std::string> fast_forward_keys_;
};

}  // namespace katari
