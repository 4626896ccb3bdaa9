#pragma once

#include <filesystem>

#include "draw/graphics.hpp"

/// Image files, through SDL2_image. These need no display, are safe on any thread, and throw `Error`.
namespace katari::sdl {

/// Reads a PNG, JPEG, WebP or SVG file at exactly `size`. With `Fit::contain`, the rest is transparent.
Bitmap load_image(const std::filesystem::path& file, PixelSize size, Fit fit);

/// Reads it at its own size. An SVG is drawn to fit within `svg_bounds`.
Bitmap decode_image(const std::filesystem::path& file, PixelSize svg_bounds = {256, 256});

void write_png(const std::filesystem::path& file, Bitmap bitmap);

}  // namespace katari::sdl
