#pragma once

#include "play/story_bundle.hpp"

/// Opens a packed game, for the players and the library. A pack has a compiled story (compiled/compiled_story.hpp), the
/// assets that it names, and a `Manifest` of fonts that were cut down for it, so opening one needs nothing of YAML,
/// gettext or the machine's fonts.
namespace katari {

/// `path` is the pack's folder `game`. `spare` is for characters that its fonts lack. Throws `Error`.
std::shared_ptr<StoryBundle> open_packed(const std::filesystem::path& path, std::shared_ptr<FontSource> spare = {});

/// Whether `path` is the folder `game` of a pack, of any version.
bool is_packed(const std::filesystem::path& path);

}  // namespace katari
