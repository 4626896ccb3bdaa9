#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "base/bitmap.hpp"

/// The pictures that a player can draw, which are few so that it stays small: upright sRGB files in PNG, JPEG or WebP,
/// and SVG of plain shapes. engine/transcode turns whatever else an author has into these, both for a pack and for the
/// author's own window. So the two decode the same bytes with the same libraries, and see the same pixels.
///
/// All of this module needs no display, is safe on any thread, and throws `Error`.
namespace katari {

/// An SVG that uses only what SDL2_image draws rightly.
struct PlainSvg {
    std::string text;
};

struct Image {
    Vec2 size;  ///< In stage pixels. A bitmap that was made from an SVG has more pixels than that.
    std::variant<Bitmap, PlainSvg> content;
};

/// The image with `scale` pixels for each of its stage pixels.
Bitmap draw_image(Image image, float scale);

/// Puts a header before a plain SVG or a bitmap's file, to give it a size in stage pixels.
std::string with_size_header(Vec2 size, std::string_view bytes);
bool has_size_header(std::string_view bytes);

/// Decodes a file as a pack holds it. `name` is for messages.
Image decode_packed_image(std::string_view bytes, const std::string& name);
Image read_packed_image(const std::filesystem::path& file);

}  // namespace katari
