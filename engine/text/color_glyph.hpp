#pragma once

#include <optional>

#include "text/color_table.hpp"
#include "text/font.hpp"

/// Glyphs of OpenType's COLR table, version 1, in which newer emoji fonts come. Each is a tree of paints: outlines
/// filled with colours or gradients, moved, and blended. FreeType fills the outlines, but does no such painting.
/// Private to this module.
namespace katari {

/// Nothing if the glyph has no such tree.
std::optional<GlyphImage> paint_color_glyph(FT_Face face, const ColorTable& table, const GlyphRequest& request);

}  // namespace katari
