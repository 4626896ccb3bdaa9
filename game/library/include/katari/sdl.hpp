#pragma once

// For a host that uses SDL2. Link katari::sdl.

#include <SDL.h>

#include "katari/output.hpp"

namespace katari {

/// Draws with the host's renderer, which must outlive it, and leaves the renderer's state as it was.
class KATARI_API SdlCanvas {
public:
    explicit SdlCanvas(SDL_Renderer* renderer);
    SdlCanvas(const SdlCanvas&) = delete;
    SdlCanvas& operator=(const SdlCanvas&) = delete;
    ~SdlCanvas();

    void draw(const Drawing& drawing);
    /// Call it on SDL_RENDER_DEVICE_RESET.
    void forget_textures();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Plays a player's sound on a device of its own. With no sound card, it plays nothing.
class KATARI_API SdlSpeaker {
public:
    explicit SdlSpeaker(Sound sound);
    SdlSpeaker(const SdlSpeaker&) = delete;
    SdlSpeaker& operator=(const SdlSpeaker&) = delete;
    ~SdlSpeaker();

private:
    Sound sound_;
    bool has_audio_;
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace katari
