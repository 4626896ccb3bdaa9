#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/input.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {

/// Every gamepad that is plugged in, as keys. The left stick works as the cross, and the triggers as buttons.
class Gamepads {
public:
    Gamepads();

    /// SDL would wake a thousand times a second to read a pad, so it is told not to, and this is called instead.
    static void poll() { SDL_GameControllerUpdate(); }
    bool any() const { return !pads_.empty(); }
    void read(const SDL_Event& event, std::vector<Input>& inputs);

private:
    void read_axis(const SDL_ControllerAxisEvent& axis, std::vector<Input>& inputs);

    std::optional<Subsystem> subsystem_;
    std::map<SDL_JoystickID, Handle<SDL_GameController, SDL_GameControllerClose>> pads_;
    std::map<std::string, bool> pushed_;
};

}  // namespace katari::sdl
