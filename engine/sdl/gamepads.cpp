#include "sdl/gamepads.hpp"

#include <utility>

namespace katari::sdl {
namespace {

/// Empty for a button that cannot be bound.
std::string_view button_name(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: return "A";
        case SDL_CONTROLLER_BUTTON_B: return "B";
        case SDL_CONTROLLER_BUTTON_X: return "X";
        case SDL_CONTROLLER_BUTTON_Y: return "Y";
        case SDL_CONTROLLER_BUTTON_BACK: return "Back";
        case SDL_CONTROLLER_BUTTON_GUIDE: return "Guide";
        case SDL_CONTROLLER_BUTTON_START: return "Start";
        case SDL_CONTROLLER_BUTTON_LEFTSTICK: return "Left Stick";
        case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return "Right Stick";
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return "LB";
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return "RB";
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return "Up";
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return "Down";
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return "Left";
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return "Right";
        default: return {};
    }
}

/// The keys that an axis stands for in each direction. A trigger has only one.
struct AxisNames {
    std::string_view negative;
    std::string_view positive;
};

AxisNames axis_names(int axis) {
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: return {"Left", "Right"};
        case SDL_CONTROLLER_AXIS_LEFTY: return {"Up", "Down"};
        case SDL_CONTROLLER_AXIS_RIGHTX: return {"Look Left", "Look Right"};
        case SDL_CONTROLLER_AXIS_RIGHTY: return {"Look Up", "Look Down"};
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return {.positive = "LT"};
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return {.positive = "RT"};
        default: return {};
    }
}

std::string pad_key(std::string_view name) {
    return std::string("Pad ").append(name);
}

}  // namespace

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    subsystem_.emplace(SDL_INIT_GAMECONTROLLER, "look for gamepads");
}

void Gamepads::read(const SDL_Event& event, std::vector<Input>& inputs) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        // Only this event gives an index into the list of devices. The others give an id.
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
        if (!pads_.contains(id)) pads_[id].reset(SDL_GameControllerOpen(event.cdevice.which));
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        pads_.erase(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        const AxisNames names = axis_names(event.caxis.axis);
        update_axis_key(names.negative, -event.caxis.value, inputs);
        update_axis_key(names.positive, event.caxis.value, inputs);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const std::string_view name = button_name(event.cbutton.button);
        if (!name.empty()) inputs.emplace_back(KeyInput{pad_key(name), event.type == SDL_CONTROLLERBUTTONDOWN});
    }
}

void Gamepads::update_axis_key(std::string_view name, int deflection, std::vector<Input>& inputs) {
    // The gap between the two thresholds makes a trembling thumb one press.
    constexpr int press_threshold = 20'000;
    constexpr int release_threshold = 10'000;
    if (name.empty()) return;
    const std::string key = pad_key(name);
    bool& held = held_[key];
    const bool down = deflection > (held ? release_threshold : press_threshold);
    if (std::exchange(held, down) != down) inputs.emplace_back(KeyInput{key, down});
}

}  // namespace katari::sdl
