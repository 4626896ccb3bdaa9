#pragma once

#include <set>

#include "story/translation.hpp"
#include "text/typesetter.hpp"
#include "theme/theme.hpp"

namespace katari {

/// What a game needs from its fonts.
struct FontUsage {
    std::set<char32_t> characters;
    std::set<const Font*> fonts;      ///< These belong to the typesetter.
    std::uint64_t breaks = 0;         ///< A hash of where each row ends, and how wide it is.
    bool needs_dictionaries = false;  ///< It has text that only a dictionary can divide into words.
};

/// Lays out all that a game can show, in each of `languages`: its lines, its values, its menus and its labels.
FontUsage measure_font_usage(const Story& story, const Theme& theme, std::span<const Translation> languages,
                             Typesetter& typesetter);

}  // namespace katari
