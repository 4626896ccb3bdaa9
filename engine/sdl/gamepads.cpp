#include "sdl/gamepads.hpp"

#include <array>
#include <utility>

namespace katari::sdl {
namespace {

/// In the order of `SDL_GameControllerButton`.
constexpr std::array<std::string_view, 15> button_names{"A",     "B",     "X",          "Y",           "Back",
                                                        "Guide", "Start", "Left Stick", "Right Stick", "LB",
                                                        "RB",    "Up",    "Down",       "Left",        "Right"};
/// In the order of `SDL_GameControllerAxis`: what each is when pushed one way, and the other.
constexpr std::array<std::array<std::string_view, 2>, 6> axis_names{
    {{"Left", "Right"}, {"Up", "Down"}, {"Look Left", "Look Right"}, {"Look Up", "Look Down"}, {"", "LT"}, {"", "RT"}}};

}  // namespace

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    subsystem_.emplace(SDL_INIT_GAMECONTROLLER, "look for gamepads");
}

void Gamepads::read(const SDL_Event& event, std::vector<Input>& inputs) {
    if (event.type == SDL_CONTROLLERDEVICEADDED &&
        !pads_.contains(SDL_JoystickGetDeviceInstanceID(event.cdevice.which))) {
        pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(SDL_GameControllerOpen(event.cdevice.which));
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        pads_.erase(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < axis_names.size()) {
        read_axis(event.caxis, inputs);
    } else if ((event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) &&
               event.cbutton.button < button_names.size()) {
        inputs.emplace_back(
            KeyInput{"Pad " + std::string(button_names[event.cbutton.button]), event.type == SDL_CONTROLLERBUTTONDOWN});
    }
}

void Gamepads::read_axis(const SDL_ControllerAxisEvent& axis, std::vector<Input>& inputs) {
    // It lets go well short of where it pushes, so that a trembling thumb is one press.
    constexpr int pushes_at = 20'000;
    constexpr int lets_go_at = 10'000;
    for (const int way : {0, 1}) {
        const std::string name = "Pad " + std::string(axis_names[axis.axis][way]);
        const bool down = (way == 0 ? -axis.value : axis.value) > (pushed_[name] ? lets_go_at : pushes_at);
        if (std::exchange(pushed_[name], down) != down) inputs.emplace_back(KeyInput{name, down});
    }
}

}  // namespace katari::sdl
