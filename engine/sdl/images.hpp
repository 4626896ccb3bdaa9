#pragma once

#include <filesystem>
#include <span>

#include "draw/graphics.hpp"

/// Image files, through SDL2_image. These need no display, are safe on any thread, and throw `Error`.
namespace katari::sdl {

/// Reads PNG, JPEG, WebP or SVG files, whose paths are given in place of `request.layers`.
Bitmap load_image(std::span<const std::filesystem::path> layers, const ImageRequest& request);

/// Reads one at its own size. An SVG is drawn to fit within `svg_bounds`.
Bitmap decode_image(const std::filesystem::path& file, PixelSize svg_bounds = {256, 256});

void write_png(const std::filesystem::path& file, Bitmap bitmap);

}  // namespace katari::sdl
