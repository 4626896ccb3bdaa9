#pragma once

#include "script/outline.hpp"
#include "script/story_files.hpp"
#include "script/tree_cache.hpp"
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
    StoryOutline outline;  ///< If it was asked for.
};

/// What the tools that load a story over and over may ask.
struct LoadOptions {
    UnsavedFiles unsaved;
    TreeCache* cache = nullptr;
    bool outline = false;
    std::string theme_changes;  ///< YAML, over the story's own theme.
};

/// Loads a YAML file, or a folder with story.yaml, and reports every fault that can be found without
/// decoding an asset or laying out a line. Throws `Error` if there is nothing at `path` to read.
LoadedStory load_story(const std::filesystem::path& path, const LoadOptions& options = {});

/// From its trees alone. Its assets are not looked for, since on the web they are yet to be fetched.
LoadedStory load_packed_story(StoryFiles files, TreeCache& trees);

/// `changes` is YAML, and its first fault is thrown as an `Error`.
Theme built_in_theme(const std::string& changes = {});

}  // namespace katari
