#pragma once

#include <memory>

#include "draw/draw_list.hpp"

namespace katari::sdl {

/// Draws into memory with the software renderer. It needs no display.
class Offscreen {
public:
    explicit Offscreen(PixelSize size);
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen();

    /// Draws only what differs from the last list, as a window does. The result lasts until the next call.
    const Bitmap& draw(const DrawList& list, Textures& textures);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Draws the part of `list` that lies in `area`, scaled to `size`. It leaves `textures` unchanged.
Bitmap draw_thumbnail(DrawList list, Textures& textures, PixelRect area, PixelSize size);

}  // namespace katari::sdl
