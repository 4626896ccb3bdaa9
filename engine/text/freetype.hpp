#pragma once

#include <freetype/freetype.h>

#include "base/handle.hpp"
#include "text/color_table.hpp"
#include "text/font.hpp"

/// FreeType's part of a `Font`. Private to this module.
namespace katari {

/// A face with a library of its own, so that fonts share no state.
class FreeTypeFace {
public:
    /// It reads from the bytes of `source`, which must outlive it.
    explicit FreeTypeFace(const FontFace& source);

    /// Null if the file could not be opened as a font.
    FT_Face get() const { return face_.get(); }
    GlyphImage rasterise(const GlyphRequest& request, Synthesis synthesis);

private:
    GlyphImage rasterise_outline(const GlyphRequest& request, Synthesis synthesis);
    GlyphImage scale_strike(const GlyphRequest& request);

    Handle<FT_LibraryRec_, FT_Done_FreeType> library_;
    Handle<FT_FaceRec_, FT_Done_Face> face_;
    std::optional<ColorTable> colors_;  ///< Read at the first glyph drawn.
    float size_ = 0;
};

}  // namespace katari
