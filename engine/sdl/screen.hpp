#pragma once

#include "draw/damage.hpp"
#include "sdl/renderer.hpp"

namespace katari::sdl {

/// A renderer and what it last drew, so that each frame draws only what has changed.
class Screen {
public:
    /// Takes ownership of `renderer`.
    explicit Screen(SDL_Renderer* renderer) : owned_(renderer), renderer_(renderer) {}

    Renderer& renderer() { return renderer_; }
    /// Makes the next frame be drawn whole.
    void invalidate() { valid_ = false; }

    /// Gives where it drew. A GPU keeps no last frame to draw over, so there it is everything or nothing.
    Damage update(const DrawList& list, Textures& textures, PixelSize size);

private:
    Handle<SDL_Renderer, SDL_DestroyRenderer> owned_;
    Renderer renderer_;
    DrawList shown_;
    bool valid_ = false;
};

}  // namespace katari::sdl
