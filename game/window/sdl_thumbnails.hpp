#pragma once

#include "saves/thumbnails.hpp"
#include "sdl/images.hpp"
#include "sdl/offscreen.hpp"

namespace katari {

/// Thumbnails through SDL's software renderer and SDL2_image. They need no display.
inline constexpr Thumbnails sdl_thumbnails{
    .render = sdl::draw_thumbnail, .write = sdl::write_png, .read = [](const std::filesystem::path& file) {
        return sdl::decode_image(file);
    }};

}  // namespace katari
