#pragma once

#include "text/packed_fonts.hpp"
#include "text/typesetter.hpp"
#include "vfs/files.hpp"

namespace katari {

/// What a packed game's folder `game` holds, beside its compiled story.
namespace packed_name {

inline constexpr const char* marker = "pack.json";  ///< It says that this is a pack, and of which format.
inline constexpr const char* manifest = "manifest.bin";
inline constexpr const char* assets = "story";  ///< They keep their paths under it.
inline constexpr const char* icon = "icon.png";
inline constexpr const char* dictionaries = "dictionaries.dat";

}  // namespace packed_name

/// All that a player would otherwise learn from the author's machine. Its paths are within the pack.
struct Manifest {
    std::map<std::string, std::string> language_names;
    FontCatalogue fonts;
    std::vector<std::pair<std::string, FontFace>> story_fonts;  ///< Each under the name that the story gives its file.
};

/// Writes it and the marker into `folder`. Throws `Error`.
void write_manifest(const Manifest& manifest, const std::filesystem::path& folder);
/// The fonts get their full paths. Throws `Error` if the pack is damaged, or is from another version.
Manifest read_manifest(const Files& pack);
/// The same manifest, with its fonts' paths starting from `folder`.
Manifest with_full_paths(Manifest manifest, const std::filesystem::path& folder);

/// One that has the manifest's fonts. `spare` is for characters that those lack.
std::shared_ptr<Typesetter> packed_typesetter(const Manifest& manifest, std::shared_ptr<FontSource> spare = {});

}  // namespace katari
