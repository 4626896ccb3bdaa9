#include "settings/bindings.hpp"

#include <algorithm>

namespace katari {
namespace {

enum class Device : std::uint8_t { keyboard, mouse, gamepad };

Device device_of(std::string_view key) {
    if (key.starts_with("Pad ")) return Device::gamepad;
    return key.starts_with("Wheel ") || key.ends_with(" Click") ? Device::mouse : Device::keyboard;
}

}  // namespace

const std::vector<Bindable>& all_bindables() {
    static const std::vector<Bindable> table{
        {Action::advance, "advance", "Advance or choose", {"Return", "Keypad Enter", "Space", "Pad A"}},
        {Action::next_line, "next_line", "Advance only", {"Pad B"}},
        {Action::fast_forward, "fast_forward", "Fast-forward (hold)", {"Left Ctrl", "Right Ctrl", "Pad RT"}},
        {Action::skip, "skip", "Skip", {"Tab", "Pad LT"}},
        {Action::jump, "jump", "Jump", {"N", "Pad Left Stick"}},
        {Action::automatic, "auto", "Auto", {"A", "Pad X"}},
        {Action::backlog, "backlog", "Backlog", {"L", "Pad Back"}},
        {Action::hide_box, "hide_box", "Hide the box", {"H", "Pad Y"}},
        {Action::read_aloud, "speak", "Read aloud", {"V", "Pad Right Stick"}},
        {Action::roll_back, "roll_back", "Roll back", {"PageUp", "Wheel Up", "Pad LB"}},
        {Action::roll_forward, "roll_forward", "Roll forward", {"PageDown", "Wheel Down", "Pad RB"}},
        {Action::last_choice, "last_choice", "Back to the last choice", {"Home", "Pad Look Left"}},
        {Action::menu, "menu", "Menu", {"Escape", "Right Click", "Pad Start"}},
        {Action::quick_save, "quick_save", "Quick save", {"F5", "Pad Look Up"}},
        {Action::quick_load, "quick_load", "Quick load", {"F9", "Pad Look Down"}},
        {Action::full_screen, "full_screen", "Full screen", {"F11", "Pad Look Right"}},
        {Action::focus_previous, "previous_option", "Previous option", {"Up", "Left", "Pad Up", "Pad Left"}},
        {Action::focus_next, "next_option", "Next option", {"Down", "Right", "Pad Down", "Pad Right"}}};
    return table;
}

Bindings::Bindings() {
    for (const Bindable& bindable : all_bindables()) {
        for (const std::string& key : bindable.keys) actions_[key] = bindable.action;
    }
}

Bindings Bindings::japanese() {
    Bindings bindings;
    bindings.rebind(Action::backlog, "Wheel Up");
    bindings.rebind(Action::next_line, "Wheel Down");
    return bindings;
}

std::optional<Action> Bindings::action_of(const std::string& key) const {
    const auto found = actions_.find(key);
    return found == actions_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Bindings::keys_of(Action action) const {
    std::vector<std::string> keys;
    for (const auto& [key, bound] : actions_) {
        if (bound == action) keys.push_back(key);
    }
    std::ranges::stable_sort(keys, {}, [](const std::string& key) { return device_of(key); });
    return keys;
}

void Bindings::assign(Action action, std::span<const std::string> keys) {
    std::erase_if(actions_,
                  [action](const auto& entry) { return entry.second == action && !is_reserved(entry.first); });
    for (const std::string& key : keys) {
        if (!is_reserved(key)) actions_[key] = action;
    }
}

void Bindings::rebind(Action action, const std::string& key) {
    std::vector<std::string> keys = keys_of(action);
    std::erase_if(keys, [&](const std::string& each) { return device_of(each) == device_of(key); });
    keys.push_back(key);
    assign(action, keys);
}

}  // namespace katari
