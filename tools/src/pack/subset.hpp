#pragma once

#include <set>

#include "text/font.hpp"

namespace katari {

enum class Cut : std::uint8_t {
    faithful,  ///< It shapes and draws those characters just as the whole face does.
    smallest,  ///< With no hints, and only the usual features.
    whole,
};

/// One face as a font file of its own, with just `characters`. Throws `Error`.
std::string cut_down(const FontFace& face, const std::set<char32_t>& characters, Cut cut);
/// What the face says of its copyright and licence.
std::string licence_of(const FontFace& face);

}  // namespace katari
