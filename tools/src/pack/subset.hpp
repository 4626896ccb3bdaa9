#pragma once

#include <set>

#include "text/font.hpp"

namespace katari {

/// How much of a face its subset keeps.
enum class SubsetMode : std::uint8_t {
    faithful,  ///< Enough to shape and draw the characters just as the whole face does.
    smallest,  ///< No hints, no regional forms, and none of the older tables for kerning.
    whole,     ///< Every character, whichever are asked for.
};

/// One face as a font file of its own, with just `characters`. Throws `Error`.
std::string subset_face(const FontFace& face, const std::set<char32_t>& characters, SubsetMode mode);
/// What the face says of its copyright and licence.
std::string licence_of(const FontFace& face);

}  // namespace katari
