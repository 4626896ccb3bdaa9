#pragma once

#include "pack/lettering.hpp"
#include "packed/manifest.hpp"

namespace katari {

struct FontPack {
    FontCatalogue catalogue;
    std::vector<std::pair<std::string, FontFace>> story_fonts;
    std::vector<FontFace> originals;               ///< One of each family, for its licence.
    std::vector<std::string> files_for_the_story;  ///< The others are for what a player types.
    bool needs_dictionaries = false;
};

/// Writes into `folder`/fonts each face that the story is drawn with, cut down to the characters that it can show.
/// `assets` are those of the story and its translations. Paths in the result are from `folder`.
FontPack pack_fonts(const Story& story, const Theme& theme, std::span<const Translation> languages,
                    std::span<const Asset> assets, const std::filesystem::path& folder);

}  // namespace katari
