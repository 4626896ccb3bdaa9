#pragma once

#include <string>

#include "base/bitmap.hpp"

/// Draws any SVG. librsvg is loaded when a picture first needs it, since it and its dozens of libraries would slow
/// every launch.
namespace katari {

bool has_librsvg();

/// Through the GLib that librsvg loads, so they need `has_librsvg` too. Decoding passes over white space.
std::string decode_base64(const std::string& text);
std::string encode_base64(std::string_view bytes);

/// `size` is the SVG's own, and `name` is for messages. It needs `has_librsvg`. Throws `Error`.
Bitmap draw_with_librsvg(std::string_view svg, Vec2 size, float scale, const std::string& name);

}  // namespace katari
