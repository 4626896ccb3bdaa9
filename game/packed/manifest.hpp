#pragma once

#include "text/packed_fonts.hpp"
#include "text/typesetter.hpp"
#include "vfs/files.hpp"

namespace katari {

/// What a packed game's folder `game` holds, beside its compiled story.
namespace packed_name {

inline constexpr const char* marker = "pack.json";  ///< It says that this is a pack, and of which format.
inline constexpr const char* manifest = "manifest.bin";
inline constexpr const char* assets = "story";  ///< The folder of images and sounds, which keep their paths.
inline constexpr const char* fonts = "fonts";
inline constexpr const char* icon = "icon.png";
inline constexpr const char* dictionaries = "dictionaries.dat";  ///< ICU's, for dividing unspaced text into words.

}  // namespace packed_name

/// What `pack` looked up on the author's machine, so that the player need not: language names and fonts.
/// Its paths are within the pack.
struct Manifest {
    std::map<std::string, std::string> language_names;
    FontCatalogue fonts;
    std::vector<StoryFace> story_fonts;
    /// Of the fonts and the compiled story's index, by file. A font that is damaged, or is from another pack, would
    /// otherwise draw nothing and say nothing.
    std::map<std::string, std::uint64_t> checksums;
};

/// Adds the checksums of what `folder` now holds, and writes the manifest and the marker there. Throws `Error`.
void write_manifest(Manifest manifest, const std::filesystem::path& folder);
/// Reads the manifest, with its fonts' paths made full. Throws `Error` if the pack is damaged or from another version.
Manifest read_manifest(const Files& pack);
/// The same manifest, with its fonts' paths starting from `folder`.
Manifest with_full_paths(Manifest manifest, const std::filesystem::path& folder);

/// A typesetter that has only the manifest's fonts. `spare` is for characters that those lack.
std::shared_ptr<Typesetter> packed_typesetter(const Manifest& manifest, std::shared_ptr<FontSource> spare = {});

}  // namespace katari
