#pragma once

#include <filesystem>
#include <string>
#include <unordered_map>
#include <vector>

namespace katari {

/// The files that make up a story. Each name is a path from `folder`.
struct StoryFiles {
    std::filesystem::path folder;  ///< Canonical.
    std::string main;
    std::vector<std::string> scenes;
    std::vector<std::string> fonts;
    /// The files in voice/, each under its folded name without its extension.
    std::unordered_map<std::string, std::string> voices;
    std::string fallback_title;
};

/// `path` is a story's one file, its folder, or the story.yaml in its folder. Throws `Error`.
StoryFiles find_story_files(const std::filesystem::path& path);

}  // namespace katari
