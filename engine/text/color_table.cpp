#include "text/color_table.hpp"

#include <freetype/tttables.h>

namespace katari {
namespace {

/// Where the header holds the offset of each list.
constexpr std::size_t glyph_list = 14;
constexpr std::size_t layer_list = 18;
constexpr std::size_t clip_list = 22;

}  // namespace

ColorTable::ColorTable(FT_Face face) {
    constexpr FT_ULong tag = FT_MAKE_TAG('C', 'O', 'L', 'R');
    FT_ULong size = 0;
    if (face == nullptr || FT_Load_Sfnt_Table(face, tag, 0, nullptr, &size) != 0) return;
    bytes_.resize(size);
    FT_Load_Sfnt_Table(face, tag, 0, reinterpret_cast<FT_Byte*>(bytes_.data()), &size);
    if (ColorRecord(bytes_).number(2) != 1) bytes_.clear();
}

std::optional<ColorRecord> ColorTable::paint_of(std::uint32_t glyph) const {
    ColorRecord list = list_at(glyph_list);
    for (std::size_t left = std::min<std::size_t>(list.number(4), list.size()); left > 0; --left) {
        const bool is_wanted = list.number(2) == glyph;
        const ColorRecord paint = list.follow(4);
        if (is_wanted) return paint;
    }
    return std::nullopt;
}

ColorRecord ColorTable::layer(std::size_t index) const {
    ColorRecord list = list_at(layer_list);
    return index < list.number(4) ? list.from(4 + 4 * index).follow(4) : ColorRecord();
}

std::optional<Rect> ColorTable::clip_box_of(std::uint32_t glyph) const {
    // The list and each box start with a byte for their format.
    ColorRecord list = list_at(clip_list).from(1);
    for (std::size_t left = std::min<std::size_t>(list.number(4), list.size()); left > 0; --left) {
        const std::uint32_t first = list.number(2);
        const std::uint32_t last = list.number(2);
        ColorRecord box = list.follow().from(1);
        if (glyph < first || glyph > last) continue;
        const Vec2 least = box.point();
        const Vec2 size = box.point() - least;
        return Rect{least.x, least.y, size.x, size.y};
    }
    return std::nullopt;
}

}  // namespace katari
