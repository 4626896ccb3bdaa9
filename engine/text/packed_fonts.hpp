#pragma once

#include <map>

#include "text/font_source.hpp"

namespace katari {

/// What an author's machine answered when their story was laid out.
struct FontCatalogue {
    std::map<std::string, std::vector<FontFace>>
        answers;                   ///< By the keys of queries. Each has just the faces that were used.
    std::vector<FontFace> others;  ///< To try after those, for what a player types.
};

/// Gives a packed game the same answers, so that its lines break as they did for its author. `spare` is for
/// characters that none of them has.
std::shared_ptr<FontSource> packed_fonts(FontCatalogue catalogue, std::shared_ptr<FontSource> spare = {});

}  // namespace katari
