#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/input.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {

/// Every gamepad that is plugged in, as keys. The left stick works as the D-pad, and the triggers as buttons.
class Gamepads {
public:
    Gamepads();

    /// Reads the pads' state. SDL's own polling wakes a thousand times a second, so it is turned off.
    static void poll() { SDL_GameControllerUpdate(); }
    bool any() const { return !pads_.empty(); }
    /// Adds the keys that `event` stands for, if any, to `inputs`.
    void read(const SDL_Event& event, std::vector<Input>& inputs);

private:
    void update_axis_key(std::string_view name, int deflection, std::vector<Input>& inputs);

    std::optional<Subsystem> subsystem_;
    std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> pads_;
    std::map<std::string, bool> held_;  ///< By key name, whether a stick or trigger is past its threshold.
};

}  // namespace katari::sdl
