#pragma once

#include "story/story.hpp"
#include "theme/theme.hpp"

namespace katari {

/// A file of the story as it would be with its collisions mended.
struct MendedFile {
    std::filesystem::path path;
    std::string bytes;
};

struct LoadedStory {
    Story story;  ///< It must not be played if there are errors.
    Theme theme;
    std::vector<Diagnostic> diagnostics;  ///< File by file, in order of place.
    std::vector<MendedFile> mended;
};

/// Loads a YAML file, or a folder with story.yaml, and reports every fault that can be found without
/// decoding an asset or laying out a line. Throws `Error` if there is nothing at `path` to read.
LoadedStory load_story(const std::filesystem::path& path);

Theme built_in_theme();

}  // namespace katari
