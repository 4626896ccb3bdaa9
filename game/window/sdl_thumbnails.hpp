#pragma once

#include "image/codecs.hpp"
#include "saves/thumbnails.hpp"
#include "sdl/offscreen.hpp"

namespace katari {

/// Thumbnails through SDL's software renderer. They need no display.
inline constexpr Thumbnails sdl_thumbnails{.render = sdl::draw_thumbnail, .write = write_png, .read = read_bitmap};

}  // namespace katari
