#pragma once

#include <span>

#include "text/font_library.hpp"
#include "text/layout.hpp"

namespace katari {

/// Graphemes that are shaped together, because they share a font, a size, a script and a direction.
/// Colours and effects do not end a run, so they never break a ligature or a join.
struct Run {
    enum class Direction : std::uint8_t { rightwards, leftwards, downwards, none };

    Range<Cluster> clusters;
    const FontChain* chain = nullptr;
    const Font* font = nullptr;
    float size = 0;
    Script script = Script::common;
    /// `none` for what has no glyphs: icons, line ends and other controls.
    Direction direction = Direction::rightwards;
};

/// Divides `graphemes` into runs, and gives each one its font, its size and, if it had none, its neighbours' script.
std::vector<Run> split_into_runs(const RichText& text, const TextBox& box, std::string_view language,
                                 std::span<Cluster> graphemes, FontLibrary& fonts);

}  // namespace katari
