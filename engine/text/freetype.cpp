#include "text/freetype.hpp"

#include <span>

#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include "text/color_glyph.hpp"

namespace katari {
namespace {

constexpr FT_Fixed one = 0x10000;
constexpr FT_Matrix slant{one, one / 5, 0, one};
constexpr FT_Matrix quarter_turn{0, one, -one, 0};

FT_Pos to_26_6(float pixels) {
    return round_to_int(pixels * 64);
}

Pixel read_pixel(const FT_Bitmap& source, const unsigned char* row, std::size_t x) {
    if (source.pixel_mode == FT_PIXEL_MODE_GRAY) return to_pixel({255, 255, 255, row[x]});
    const unsigned char* bgra = row + x * 4;
    return to_straight_alpha(to_pixel({bgra[2], bgra[1], bgra[0], bgra[3]}));
}

GlyphImage to_image(const FT_Bitmap& source, int left, int top) {
    const bool colored = source.pixel_mode == FT_PIXEL_MODE_BGRA;
    if (!colored && source.pixel_mode != FT_PIXEL_MODE_GRAY) return {};
    Bitmap bitmap({static_cast<int>(source.width), static_cast<int>(source.rows)});
    for (int y = 0; y < bitmap.height; ++y) {
        const unsigned char* row = source.buffer + static_cast<std::ptrdiff_t>(y) * source.pitch;
        for (int x = 0; x < bitmap.width; ++x) bitmap.at(x, y) = read_pixel(source, row, x);
    }
    return {std::move(bitmap), left, -top, colored};
}

GlyphImage stroked(FT_GlyphSlot slot, float width) {
    FT_Stroker raw_stroker = nullptr;
    FT_Glyph raw_glyph = nullptr;
    if (FT_Stroker_New(slot->library, &raw_stroker) != 0) return {};
    const Handle<FT_StrokerRec_, FT_Stroker_Done> stroker(raw_stroker);
    FT_Stroker_Set(raw_stroker, to_26_6(width), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);

    // Each step replaces the glyph when it succeeds, and leaves it when it fails.
    const bool made = FT_Get_Glyph(slot, &raw_glyph) == 0 &&
                      FT_Glyph_StrokeBorder(&raw_glyph, raw_stroker, 0, 1) == 0 &&
                      FT_Glyph_To_Bitmap(&raw_glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
    const Handle<FT_GlyphRec_, FT_Done_Glyph> glyph(raw_glyph);
    if (!made) return {};
    const auto* drawn = reinterpret_cast<FT_BitmapGlyph>(raw_glyph);
    return to_image(drawn->bitmap, drawn->left, drawn->top);
}

}  // namespace

FreeTypeFace::FreeTypeFace(const FontFace& source) {
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    if (FT_Init_FreeType(&library) != 0) return;
    library_.reset(library);
    const FT_Error error = source.bytes
                               ? FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(source.bytes->data()),
                                                    static_cast<FT_Long>(source.bytes->size()), source.index, &face)
                               : FT_New_Face(library, source.file.string().c_str(), source.index, &face);
    if (error == 0) face_.reset(face);
}

GlyphImage FreeTypeFace::rasterise(const GlyphRequest& request, Synthesis synthesis) {
    if (!face_) return {};
    return FT_IS_SCALABLE(face_) ? rasterise_outline(request, synthesis) : scale_strike(request);
}

GlyphImage FreeTypeFace::rasterise_outline(const GlyphRequest& request, Synthesis synthesis) {
    if (size_ != request.size && FT_Set_Char_Size(get(), 0, to_26_6(request.size), 72, 72) != 0) return {};
    size_ = request.size;
    if (!colors_) colors_.emplace(get());
    if (auto painted = paint_color_glyph(get(), *colors_, request)) return std::move(*painted);
    // Light hinting sharpens only horizontal edges, so it agrees with unhinted advances.
    constexpr FT_Int32 flags = FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP;
    FT_GlyphSlot slot = face_->glyph;
    // Asking for colour gives the SVG of a glyph that has one, which FreeType cannot draw. It has an outline too.
    const bool is_loaded =
        FT_Load_Glyph(get(), request.glyph, flags | FT_LOAD_COLOR) == 0 && slot->format == FT_GLYPH_FORMAT_OUTLINE;
    if (!is_loaded && FT_Load_Glyph(get(), request.glyph, flags) != 0) return {};
    if (slot->format != FT_GLYPH_FORMAT_OUTLINE) return {};
    if (synthesis.bold) FT_Outline_EmboldenXY(&slot->outline, to_26_6(request.size * Font::faked_bold_ems), 0);
    if (synthesis.italic) FT_Outline_Transform(&slot->outline, &slant);
    if (request.sideways) FT_Outline_Transform(&slot->outline, &quarter_turn);
    FT_Outline_Translate(&slot->outline, to_26_6(request.shift), 0);

    if (request.outline > 0) return stroked(slot, request.outline);
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) return {};
    return to_image(slot->bitmap, slot->bitmap_left, slot->bitmap_top);
}

/// Colour emoji come as pictures of fixed sizes, which FreeType does not scale.
GlyphImage FreeTypeFace::scale_strike(const GlyphRequest& request) {
    const std::span strikes(face_->available_sizes, face_->num_fixed_sizes);
    if (strikes.empty() || request.outline > 0) return {};
    const auto largest = std::ranges::max_element(strikes, {}, &FT_Bitmap_Size::y_ppem);
    if (FT_Select_Size(get(), static_cast<int>(largest - strikes.begin())) != 0) return {};
    if (FT_Load_Glyph(get(), request.glyph, FT_LOAD_COLOR) != 0) return {};

    const GlyphImage strike = to_image(face_->glyph->bitmap, face_->glyph->bitmap_left, face_->glyph->bitmap_top);
    if (strike.bitmap.empty()) return {};
    const float scale = request.size * 64 / static_cast<float>(largest->y_ppem);
    const auto scaled = [scale](int length) { return round_to_int(static_cast<float>(length) * scale); };
    const PixelSize size{std::max(1, scaled(strike.bitmap.width)), std::max(1, scaled(strike.bitmap.height))};
    return {resample(strike.bitmap, to_rect({0, 0, strike.bitmap.width, strike.bitmap.height}), size),
            scaled(strike.left), scaled(strike.top), strike.colored};
}

}  // namespace katari
