#include "game/keyboard.hpp"

#include <algorithm>

namespace katari {
namespace {

/// A key this soon after the window gains the keyboard is the tail of Alt+Tab.
constexpr Seconds focus_settling{0.08};

struct Binding {
    std::string_view key;
    Action action;
};

constexpr std::array bindings{
    Binding{"Return", Action::advance},
    Binding{"Keypad Enter", Action::advance},
    Binding{"Space", Action::advance},
    Binding{"Left Ctrl", Action::fast_forward},
    Binding{"Right Ctrl", Action::fast_forward},
    Binding{"Tab", Action::skip},
    Binding{"N", Action::jump},
    Binding{"A", Action::automatic},
    Binding{"H", Action::hide_box},
    Binding{"F11", Action::full_screen},
    Binding{"Escape", Action::cancel},
    Binding{"Up", Action::focus_previous},
    Binding{"Left", Action::focus_previous},
    Binding{"Down", Action::focus_next},
    Binding{"Right", Action::focus_next},
};

std::optional<Action> action_of(const KeyInput& key) {
    const auto* binding = std::ranges::find(bindings, key.key, &Binding::key);
    if (binding == bindings.end() || key.system) return std::nullopt;
    if (!key.alt) return binding->action;
    return key.key == "Return" || key.key == "Keypad Enter" ? std::optional(Action::full_screen) : std::nullopt;
}

std::optional<std::size_t> option_of(const KeyInput& key) {
    const bool is_digit_key = key.key.size() == 1 || (key.key.size() == 8 && key.key.starts_with("Keypad "));
    if (!is_digit_key || key.key.back() < '1' || key.key.back() > '9' || key.alt || key.system) return std::nullopt;
    return key.key.back() - '1';
}

/// Letters, digits and spaces arrive as text.
void handle_while_typing(const KeyInput& key, Stage& stage, Seconds now) {
    if (key.key == "Backspace") stage.press(Action::erase, now);
    if (!key.repeat && (key.key == "Return" || key.key == "Keypad Enter")) stage.press(Action::advance, now);
}

}  // namespace

void Keyboard::handle(const KeyInput& key, Stage& stage, Seconds now) {
    if (!key.down) {
        if (fast_forward_keys_.erase(key.key) > 0 && fast_forward_keys_.empty())
            stage.release(Action::fast_forward, now);
        return;
    }
    const auto action = action_of(key);
    if (stage.text_field() && action != Action::full_screen) return handle_while_typing(key, stage, now);
    const bool may_repeat = action == Action::focus_next || action == Action::focus_previous;
    if (now - focused_at_ < focus_settling || (key.repeat && !may_repeat)) return;

    if (action == Action::fast_forward) fast_forward_keys_.insert(key.key);
    if (action) stage.press(*action, now);
    if (const auto nth = option_of(key)) stage.pick(*nth, now);
}

void Keyboard::lose_focus(Stage& stage, Seconds now) {
    fast_forward_keys_.clear();
    stage.release_all(now);
}

}  // namespace katari
