#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "phrases/phrases.hpp"
#include "stage/action.hpp"

namespace katari {

/// An action that the player may give other keys.
struct Bindable {
    Action action;
    std::string name;  ///< In the settings file.
    Phrase label;
    std::vector<std::string> keys;
};

const std::vector<Bindable>& all_bindables();

/// Which action each key, mouse button or gamepad button stands for.
class Bindings {
public:
    /// Everything as it is at first.
    Bindings();
    /// The wheel opens the backlog and advances.
    static Bindings japanese();

    /// These open the menu whatever else is changed, so that any change can be undone.
    static bool is_reserved(std::string_view key) { return key == "Escape" || key == "Pad Start"; }

    std::optional<Action> action_of(const std::string& key) const;
    /// The keyboard's, then the mouse's, then the gamepad's.
    std::vector<std::string> keys_of(Action action) const;

    /// In place of all that `action` had. Each key leaves the action it stood for.
    void assign(Action action, std::span<const std::string> keys);
    /// In place of those that `action` had on the same device.
    void rebind(Action action, const std::string& key);

private:
    std::map<std::string, Action> actions_;
};

}  // namespace katari
