#pragma once

#include "pack/font_usage.hpp"
#include "packed/manifest.hpp"

/// Chooses and subsets the fonts of a packed game, so that it is small and its lines break as they did for its author.
///
/// Every text of the story is laid out with the machine's fonts, while each answer from fontconfig is recorded. Each
/// face that was used is subset to the story's characters. The texts are then laid out again with only those subsets,
/// and if any row differs, whole faces are packed instead. A story that asks for text also gets fonts for the letters
/// of names.
namespace katari {

struct FontPack {
    FontCatalogue catalogue;
    std::vector<StoryFace> story_fonts;
    std::vector<FontFace> originals;  ///< One of each family, for its licence.
    /// The font files that the story's own text needs. Any others are for what a player types.
    std::vector<std::string> files_for_the_story;
    bool needs_dictionaries = false;
};

/// Writes into `folder`/fonts each face that the story is drawn with, cut down to the characters that it can show.
/// `assets` are those of the story and its translations. Paths in the result are from `folder`.
FontPack pack_fonts(const Story& story, const Theme& theme, std::span<const Translation> languages,
                    std::span<const Asset> assets, const std::filesystem::path& folder);

}  // namespace katari
