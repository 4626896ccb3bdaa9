#include "support/own_window.hpp"

#include <SDL.h>

#include "base/match.hpp"
#include "live/bundles.hpp"

namespace katari {
namespace {

SDL_Event key_event(const KeyInput& key) {
    if (key.key.starts_with("Wheel"))
        return {.wheel = {.type = SDL_MOUSEWHEEL, .y = !key.down ? 0 : key.key == "Wheel Up" ? 1 : -1}};
    if (key.key == "Right Click")
        return {.button = {.type = key.down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}};
    if (key.key.starts_with("Pad")) return {.type = SDL_USEREVENT};
    return {.key = {.type = key.down ? SDL_KEYDOWN : SDL_KEYUP,
                    .repeat = static_cast<Uint8>(key.repeat),
                    .keysym = {.sym = SDL_GetKeyFromName(key.key.c_str())}}};
}

SDL_Event window_event(SDL_WindowEventID what) {
    return {.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}};
}

SDL_Event pointer_event(const PointerInput& pointer) {
    const int x = round_to_int(pointer.position.x);
    const int y = round_to_int(pointer.position.y);
    if (pointer.kind == PointerInput::Kind::leave) return window_event(SDL_WINDOWEVENT_LEAVE);
    if (pointer.kind == PointerInput::Kind::move) return {.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}};
    return {.button = {.type = pointer.kind == PointerInput::Kind::press ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                       .button = SDL_BUTTON_LEFT,
                       .x = x,
                       .y = y}};
}

SDL_Event change_event(WindowInput change) {
    switch (change) {
        case WindowInput::focused: return window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
        case WindowInput::unfocused: return window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        case WindowInput::hidden: return window_event(SDL_WINDOWEVENT_MINIMIZED);
        case WindowInput::shown: return window_event(SDL_WINDOWEVENT_RESTORED);
        case WindowInput::device_lost: return {.type = SDL_RENDER_DEVICE_RESET};
        default: return window_event(SDL_WINDOWEVENT_EXPOSED);
    }
}

}  // namespace

OwnWindow::Home::Home() {
    SDL_setenv("XDG_DATA_HOME", path().c_str(), 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

OwnWindow::OwnWindow(const std::filesystem::path& story, PlayerOptions options)
    : player_(open_bundle(load_story(story), require_language({})).bundle, std::move(options)) {
    while (SDL_GetWindowFromID(window_id_) == nullptr) ++window_id_;
    step();
}

void OwnWindow::push(const Input& input) {
    // sdl2-compat, whose versions start at 2.30.50, crashes when a program pushes text.
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.patch >= 50 && std::holds_alternative<TextInput>(input)) return;
    SDL_Event event = match(
        input, [](const KeyInput& key) { return key_event(key); },
        [](const PointerInput& pointer) { return pointer_event(pointer); },
        [](WindowInput change) { return change_event(change); },
        [](const FileInput& dropped) {
            SDL_Event drop{.type = SDL_DROPFILE};
            drop.drop.file = SDL_strdup(dropped.file.c_str());
            return drop;
        },
        [](const TextInput& typed) {
            SDL_Event text{.type = typed.composing ? SDL_TEXTEDITING : SDL_TEXTINPUT};
            SDL_strlcpy(typed.composing ? text.edit.text : text.text.text, typed.text.c_str(),
                        SDL_TEXTINPUTEVENT_TEXT_SIZE);
            return text;
        });
    SDL_PushEvent(&event);
}

void OwnWindow::tap(const std::string& key) {
    push(KeyInput{key});
    push(KeyInput{key, false});
}

void OwnWindow::resize(PixelSize size) const {
    SDL_SetWindowSize(SDL_GetWindowFromID(window_id_), size.width, size.height);
}

Seconds OwnWindow::step() {
    sdl::Window::wake();
    const Clock clock;
    player_.redraw();
    player_.step();
    return clock.real();
}

}  // namespace katari
