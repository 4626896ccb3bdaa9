#pragma once

#include "base/bitmap.hpp"
#include "transcode/svg_document.hpp"

/// Draws any SVG. librsvg is loaded when a picture first needs it, since it and its dozens of libraries would slow
/// every launch.
namespace katari {

bool has_librsvg();

/// Throws `Error` if the picture uses something that librsvg would leave out in silence.
void refuse_what_librsvg_omits(const SvgDocument& document, const std::string& name);

/// `size` is the SVG's own, and `name` is for messages. It needs `has_librsvg`. Throws `Error`.
Bitmap draw_with_librsvg(std::string_view svg, Vec2 size, float scale, const std::string& name);

}  // namespace katari
