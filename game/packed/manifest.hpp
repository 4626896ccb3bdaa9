#pragma once

#include "script/story_files.hpp"
#include "text/packed_fonts.hpp"

namespace katari {

/// What a packed game's folder `game` holds. Its assets keep their paths under `story`.
namespace packed_name {

inline constexpr const char* manifest = "pack.json";
inline constexpr const char* trees = "story.trees";
inline constexpr const char* assets = "story";
inline constexpr const char* icon = "icon.png";
inline constexpr const char* dictionaries = "dictionaries.dat";

}  // namespace packed_name

/// All that a player would otherwise learn from the author's folder and machine. Its paths are within the pack.
struct Manifest {
    StoryFiles files;  ///< Each locale's file is a JSON array with a text for each passage, or an empty one.
    std::map<std::string, std::string> language_names;
    FontCatalogue fonts;
    std::vector<std::pair<std::string, FontFace>> story_fonts;  ///< Each under the name that the story gives its file.
};

std::string write_manifest(const Manifest& manifest);
/// Throws `Error`. `folder` is put before the fonts' paths.
Manifest read_manifest(std::string_view text, const std::filesystem::path& folder);

}  // namespace katari
