#include "input/keyboard.hpp"

#include <algorithm>

namespace katari {
namespace {

/// A key this soon after the window gains the keyboard is the tail of Alt+Tab.
constexpr Seconds focus_settling{0.08};

bool is_enter(const KeyInput& key) {
    return key.key == "Return" || key.key == "Keypad Enter";
}

/// The option that a digit picks, from 0.
std::optional<std::size_t> option_of(const KeyInput& key) {
    const bool is_digit_key = key.key.size() == 1 || (key.key.size() == 8 && key.key.starts_with("Keypad "));
    if (!is_digit_key || key.key.back() < '1' || key.key.back() > '9') return std::nullopt;
    return key.key.back() - '1';
}

std::optional<EditKey> edit_key_of(const KeyInput& key) {
    static const std::map<std::string, EditKey> keys{
        {"Left", EditKey::left}, {"Right", EditKey::right},         {"Home", EditKey::home},
        {"End", EditKey::end},   {"Backspace", EditKey::backspace}, {"Delete", EditKey::forward_delete}};
    const auto found = keys.find(key.key);
    return found != keys.end() ? std::optional(found->second) : std::nullopt;
}

bool moves_story_on(Action action) {
    return action == Action::advance || action == Action::next_line || action == Action::fast_forward ||
           action == Action::skip || action == Action::jump || action == Action::automatic;
}

/// At a question, a key keeps its action only if it types nothing and the action would not pass or hide the question.
bool works_while_typing(const KeyInput& key, std::optional<Action> action) {
    const bool types = key.key.size() == 1 || key.key.starts_with("Keypad ") || key.key == "Space" ||
                       edit_key_of(key) || is_enter(key);
    return action && !moves_story_on(*action) && action != Action::hide_box && (!types || key.alt);
}

/// Handles the keys that edit or finish an answer. Letters, digits and spaces arrive separately, as text.
void handle_while_typing(const KeyInput& key, Stage& stage, Seconds now) {
    if (const auto edit = edit_key_of(key)) stage.edit(*edit, now);
    if (!key.repeat && (is_enter(key) || key.key == "Pad A")) stage.press(Action::advance, now);
}

}  // namespace

bool Keyboard::is_for_the_game(const KeyInput& key, Seconds now) const {
    return !key.down || (now - focused_at_ >= focus_settling && !key.system && (!key.alt || is_enter(key)));
}

std::optional<Action> Keyboard::action_of(const KeyInput& key) const {
    return key.alt && is_enter(key) ? Action::full_screen : bindings_.action_of(key.key);
}

std::optional<MenuAction> Keyboard::menu_action_of(const KeyInput& key) {
    static const std::map<std::string, MenuAction> actions{{"Up", MenuAction::up},
                                                           {"Pad Up", MenuAction::up},
                                                           {"Down", MenuAction::down},
                                                           {"Pad Down", MenuAction::down},
                                                           {"Tab", MenuAction::down},
                                                           {"Left", MenuAction::left},
                                                           {"Pad Left", MenuAction::left},
                                                           {"Right", MenuAction::right},
                                                           {"Pad Right", MenuAction::right},
                                                           {"PageUp", MenuAction::page_up},
                                                           {"Pad LB", MenuAction::page_up},
                                                           {"PageDown", MenuAction::page_down},
                                                           {"Pad RB", MenuAction::page_down},
                                                           {"Wheel Up", MenuAction::scroll_up},
                                                           {"Wheel Down", MenuAction::scroll_down},
                                                           {"Return", MenuAction::accept},
                                                           {"Keypad Enter", MenuAction::accept},
                                                           {"Space", MenuAction::accept},
                                                           {"Pad A", MenuAction::accept},
                                                           {"Escape", MenuAction::back},
                                                           {"Right Click", MenuAction::back},
                                                           {"Pad B", MenuAction::back},
                                                           {"Pad Start", MenuAction::back}};
    const auto found = actions.find(key.key);
    if (found == actions.end() || key.alt) return std::nullopt;
    const MenuAction action = found->second;
    if (key.repeat && (action == MenuAction::accept || action == MenuAction::back)) return std::nullopt;
    return action;
}

void Keyboard::handle(const KeyInput& key, Stage& stage, Seconds now) {
    if (!key.down) {
        if (fast_forward_keys_.erase(key.key) > 0 && fast_forward_keys_.empty())
            stage.release(Action::fast_forward, now);
        return;
    }
    auto action = action_of(key);
    if (action == Action::fast_forward && key.key.starts_with("Wheel "))
        action = Action::next_line;  // A wheel cannot be held down.
    if (stage.text_field() && !works_while_typing(key, action)) {
        handle_while_typing(key, stage, now);
        return;
    }
    const bool may_repeat = action == Action::focus_next || action == Action::focus_previous;
    if (key.repeat && !may_repeat) return;

    if (action == Action::fast_forward) fast_forward_keys_.insert(key.key);
    if (action) stage.press(*action, now);
    if (const auto nth = option_of(key)) stage.pick(*nth, now);
}

void Keyboard::lose_focus(Stage& stage, Seconds now) {
    fast_forward_keys_.clear();
    stage.release_all(now);
}

}  // namespace katari
