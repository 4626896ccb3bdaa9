#pragma once

#include "script/story_files.hpp"
#include "script/yaml/outline.hpp"
#include "script/yaml/tree_cache.hpp"
#include "story/story.hpp"
#include "theme/theme.hpp"

/// Turns the files that an author writes into a `Story` and a `Theme`, and finds every fault that it can on the way.
///
/// - yaml/ reads each file into a tree, after mending the places where YAML would misread dialogue.
/// - The readers in this folder take the story's names from those trees: its scenes, speakers and variables.
/// - steps/ then compiles each scene, by way of the step table, and themes/ reads the theme.
///
/// A fault never stops the loader. It is reported at the node that it came from, and loading goes on, so that one run
/// finds them all. Files are parsed in parallel, and so are their scenes compiled.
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
    TreeCache* cache = nullptr;
    bool outline = false;
    std::string theme_changes;  ///< YAML, over the story's own theme.
};

/// Reports every fault that can be found without decoding an asset or laying out a line. Throws `Error` if there is
/// nothing to read.
LoadedStory load_story(const StorySource& source, const LoadOptions& options = {});
/// Loads the story at `path`, which is a YAML file or a folder with story.yaml.
LoadedStory load_story(const std::filesystem::path& path, const LoadOptions& options = {});

/// The default theme with `changes`, which is YAML. Its first fault is thrown as an `Error`.
Theme built_in_theme(const std::string& changes = {});

}  // namespace katari
