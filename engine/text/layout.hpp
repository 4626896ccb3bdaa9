#pragma once

#include <limits>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/index.hpp"
#include "markup/rich_text.hpp"
#include "text/font.hpp"
#include "text/script.hpp"

/// Text layout. `Typesetter::lay_out` takes rich text through the usual stages, each in a file of its own: graphemes
/// (segmenter), direction, runs and their fonts, shaping into clusters, ruby, rows and pages.
///
/// A laid-out line is flat arrays linked by ranges: pages of rows of clusters of glyphs. Rows and
/// clusters are in reading order. Lengths are in stage pixels, whatever the size of the window.
///
/// Vertical text uses the same terms, turned: a row is a column, `x` and `width` run down it, and
/// `top` is measured from the right.
namespace katari {

inline constexpr float unlimited = std::numeric_limits<float>::infinity();

/// The space that a line is set in, and how it looks where its markup does not say.
struct TextBox {
    float width = unlimited;
    float height = unlimited;  ///< The height of one page.
    std::string font;
    float size = 30;
    float line_height = 1.5F;
    float spacing = 0;
    float wide_spacing = 0;  ///< In place of `spacing`, after Chinese and Japanese characters.
    Align align = Align::start;
    bool vertical = false;
    std::string language;
};

struct Glyph {
    const Font* font = nullptr;
    std::uint32_t id = 0;
    float size = 0;
    Vec2 offset;  ///< From its cluster's origin, across and down the screen.
    bool sideways = false;
};

struct Row;

/// What appears in one step: the least text that ends on both a grapheme's edge and a glyph's.
struct Cluster {
    ByteRange bytes;
    Range<Glyph> glyphs;
    Range<Glyph> ruby;           ///< The part of an annotation that lies over it, and moves with it.
    const Font* font = nullptr;  ///< Null if no font has it.
    char32_t first = 0;          ///< Its first character.
    Index<Row> row;
    float size = 0;
    float x = 0;
    float width = 0;
    Script script = Script::common;
    std::uint8_t level = 0;  ///< Its bidirectional embedding level: odd where it runs from right to left.
    std::uint8_t paragraph_level = 0;
    bool space = false;
    bool wide = false;  ///< Chinese, Japanese or Korean, or as wide as those.
    bool may_start_row = false;
    bool starts_word = false;     ///< Set only in lines that are revealed by words.
    bool joins_previous = false;  ///< Its letter touches the one before, as in Arabic, so they must move as one.

    bool ends_row() const { return first == '\n' || first == '\r' || first == 0x2028 || first == 0x2029; }
};

struct Row {
    Range<Cluster> clusters;
    float width = 0;  ///< Without the spaces at its end, which take no room.
    float top = 0;    ///< Within its page.
    float height = 0;
    float baseline = 0;  ///< From `top`; in vertical text, the middle of the column.
    std::uint32_t page = 0;
};

struct Page {
    Range<Row> rows;
    Range<Cluster> clusters;
    float width = 0;  ///< The width of its widest row.
    float height = 0;
};

struct TextLayout {
    std::vector<Page> pages;  ///< At least one, even for no text.
    std::vector<Row> rows;
    std::vector<Cluster> clusters;
    std::vector<Glyph> glyphs;
    bool vertical = false;
    float across = 0;  ///< In vertical text, how far right of the box's corner the first column starts.

    /// Where `cluster`'s glyphs are placed from, relative to the box's top left corner.
    Vec2 origin(const Cluster& cluster) const;
    /// The middle of `cluster`'s cell, relative to the same corner.
    Vec2 middle(const Cluster& cluster) const;
    /// The clusters that start within `bytes`.
    Range<Cluster> clusters_in(ByteRange bytes) const;
};

/// How far the middle of a capital or an ideograph is above the baseline, in ems. It is the same for
/// every font, so that a fallback font cannot shift its row.
inline constexpr float middle_above_baseline = 0.37F;

}  // namespace katari
