#pragma once

#include "image/fitting.hpp"

/// Turns an author's picture into one that a player can draw (image/image.hpp), so that it looks as it does in a
/// browser. Most files only lose their metadata. A photograph is turned upright, colours are brought to sRGB, a GIF is
/// decoded, and an SVG that is more than plain shapes is drawn by librsvg.
///
/// These are safe on any thread. They throw `Error` for a file that cannot be shown rightly, naming what it uses.
namespace katari {

/// The bytes that a pack holds for a PNG, JPEG, WebP, GIF or SVG file. They tell nothing of its author.
std::string pack_image(const std::filesystem::path& file);

/// The pixels that a player would get from those bytes. It also reads a pack's own files.
Image read_source_image(const std::filesystem::path& file);

/// Reads and fits the files of a request, whose paths are given in place of `request.layers`.
Bitmap load_source_image(std::span<const std::filesystem::path> layers, const ImageRequest& request);

}  // namespace katari
