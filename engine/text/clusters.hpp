#pragma once

#include "text/shaper.hpp"

namespace katari {

/// Shapes the graphemes in `layout.clusters`, giving each its glyphs and width, and merging those
/// that share a glyph.
void shape_clusters(std::string_view text, std::span<const Run> runs, const TextBox& box, Shaper& shaper,
                    TextLayout& layout);

}  // namespace katari
