#pragma once

#include <optional>
#include <string>

#include <freetype/freetype.h>

#include "base/bytes.hpp"
#include "base/geometry.hpp"

/// OpenType's COLR table, version 1. FreeType can read it too, but Debian 12 builds it without that. A variable font's
/// colours are read as in its default instance. Private to this module.
namespace katari {

/// Reads fields one after another. Those past the end of the table are zero.
class ColorRecord {
public:
    explicit ColorRecord(std::string_view bytes = {}) : bytes_(bytes) {}

    std::uint32_t number(std::size_t length) {
        at_ += length;
        return number_at(bytes_, at_ - length, length, ByteOrder::big);
    }

    float units() { return static_cast<std::int16_t>(number(2)); }
    Vec2 point() { return {units(), units()}; }
    /// OpenType's F2DOT14.
    float fraction() { return units() / 0x4000; }
    /// OpenType's Fixed.
    float fixed() { return static_cast<float>(static_cast<std::int32_t>(number(4))) / 0x10000; }

    /// The record that an offset of `length` bytes leads to, from the start of this one. It is empty for an offset of
    /// 0.
    ColorRecord follow(std::size_t length = 3) {
        const std::size_t offset = number(length);
        return ColorRecord(offset > 0 && offset < bytes_.size() ? bytes_.substr(offset) : std::string_view());
    }

    /// This record, to be read from its byte `at`.
    ColorRecord from(std::size_t at) const {
        ColorRecord moved = *this;
        moved.at_ = at;
        return moved;
    }

    std::size_t size() const { return bytes_.size(); }

private:
    std::string_view bytes_;
    std::size_t at_ = 0;
};

class ColorTable {
public:
    /// It is empty unless `face` has a table of version 1.
    explicit ColorTable(FT_Face face);

    /// The root of a glyph's tree of paints.
    std::optional<ColorRecord> paint_of(std::uint32_t glyph) const;
    ColorRecord layer(std::size_t index) const;
    /// In font units, with y upwards.
    std::optional<Rect> clip_box_of(std::uint32_t glyph) const;

private:
    ColorRecord list_at(std::size_t field) const { return ColorRecord(bytes_).from(field).follow(4); }

    std::string bytes_;
};

}  // namespace katari
