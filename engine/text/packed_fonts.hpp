#pragma once

#include <map>

#include "text/font_source.hpp"

namespace katari {

/// What an author's machine answered when their story was laid out.
struct FontCatalogue {
    /// By `FontQuery::key`. Each answer has just the faces that were used.
    std::map<std::string, std::vector<FontFace>> answers;
    /// Tried after a query's own faces, for characters that a player types.
    std::vector<FontFace> others;
};

/// A source that repeats the catalogue's answers, so that a packed game's lines break as they did for its author.
/// `fallback` is tried last, for characters that none of the catalogue's faces has.
std::shared_ptr<FontSource> packed_fonts(FontCatalogue catalogue, std::shared_ptr<FontSource> fallback = {});

}  // namespace katari
