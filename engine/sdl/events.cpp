#include "sdl/events.hpp"

namespace katari::sdl {
namespace {

/// Most keys are named after their label. Digits are named after their position, because French keyboards need Shift
/// for them, and so are the keys of layouts with no Latin letters.
std::string key_name(const SDL_Keysym& key) {
    const bool digit_row = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    const bool beyond_ascii = key.sym > 0x7F && (key.sym & SDLK_SCANCODE_MASK) == 0;
    return digit_row || beyond_ascii ? SDL_GetScancodeName(key.scancode) : SDL_GetKeyName(key.sym);
}

bool is_paste(const SDL_KeyboardEvent& key) {
    return key.type == SDL_KEYDOWN && key.keysym.sym == SDLK_v && (key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 &&
           SDL_IsTextInputActive() == SDL_TRUE;
}

std::optional<Input> to_input(const SDL_WindowEvent& event) {
    switch (event.event) {
        case SDL_WINDOWEVENT_FOCUS_GAINED: return WindowInput::focused;
        case SDL_WINDOWEVENT_FOCUS_LOST: return WindowInput::unfocused;
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_MINIMIZED: return WindowInput::hidden;
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_RESTORED: return WindowInput::shown;
        case SDL_WINDOWEVENT_SIZE_CHANGED: return WindowInput::resized;
        case SDL_WINDOWEVENT_EXPOSED: return WindowInput::exposed;
        case SDL_WINDOWEVENT_LEAVE: return PointerInput{PointerInput::Kind::leave};
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Input> to_input(const SDL_Event& event, float pixels_per_point) {
    const auto pointer = [&](PointerInput::Kind kind, int x, int y) {
        return PointerInput{kind, Vec2{static_cast<float>(x), static_cast<float>(y)} * pixels_per_point};
    };
    switch (event.type) {
        case SDL_QUIT: return WindowInput::closed;
        case SDL_WINDOWEVENT: return to_input(event.window);
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET: return WindowInput::device_lost;
        case SDL_AUDIODEVICEREMOVED:
            if (event.adevice.iscapture != 0) return std::nullopt;
            return WindowInput::sound_lost;
        case SDL_DROPFILE: return FileInput{Handle<char, SDL_free>(event.drop.file).get()};
        case SDL_TEXTINPUT: return TextInput{event.text.text};
        case SDL_TEXTEDITING: return TextInput{event.edit.text, true};
        case SDL_TEXTEDITING_EXT: return TextInput{Handle<char, SDL_free>(event.editExt.text).get(), true};
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (is_paste(event.key)) return TextInput{Handle<char, SDL_free>(SDL_GetClipboardText()).get()};
            return KeyInput{.key = key_name(event.key.keysym),
                            .down = event.type == SDL_KEYDOWN,
                            .repeat = event.key.repeat != 0,
                            .alt = (event.key.keysym.mod & KMOD_ALT) != 0,
                            .system = (event.key.keysym.mod & KMOD_GUI) != 0};
        case SDL_MOUSEWHEEL:
            if (event.wheel.y == 0) return std::nullopt;
            return KeyInput{event.wheel.y > 0 ? "Wheel Up" : "Wheel Down"};
        case SDL_MOUSEMOTION: return pointer(PointerInput::Kind::move, event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_RIGHT)
                return KeyInput{"Right Click", event.type == SDL_MOUSEBUTTONDOWN};
            if (event.button.button == SDL_BUTTON_MIDDLE)
                return KeyInput{"Middle Click", event.type == SDL_MOUSEBUTTONDOWN};
            if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
            return pointer(event.type == SDL_MOUSEBUTTONDOWN ? PointerInput::Kind::press : PointerInput::Kind::release,
                           event.button.x, event.button.y);
        default: return std::nullopt;
    }
}

}  // namespace katari::sdl
