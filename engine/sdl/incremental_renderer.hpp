#pragma once

#include "draw/damage.hpp"
#include "sdl/renderer.hpp"

namespace katari::sdl {

/// A renderer and what it last drew, so that each frame draws only what has changed.
class IncrementalRenderer {
public:
    /// Takes ownership of `renderer`.
    explicit IncrementalRenderer(SDL_Renderer* renderer) : owned_(renderer), renderer_(renderer) {}

    Renderer& backend() { return renderer_; }
    /// The next frame will be drawn whole.
    void invalidate() { valid_ = false; }

    /// Draws what differs from the last list, and returns the areas drawn. A GPU keeps no last frame to draw over, so
    /// with one it draws everything or nothing.
    Damage update(const DrawList& list, Textures& textures, PixelSize size);

private:
    Handle<SDL_Renderer, SDL_DestroyRenderer> owned_;
    Renderer renderer_;
    DrawList shown_;
    bool valid_ = false;
};

}  // namespace katari::sdl
