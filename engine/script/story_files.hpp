#pragma once

#include <unordered_map>

#include "story/story.hpp"

namespace katari {

/// Where a story is: its folder, and its one file or its story.yaml there.
struct StorySource {
    std::shared_ptr<const Files> files;
    std::string main;
};

/// `path` is a story's one file, its folder, or the story.yaml in its folder. Throws `Error`.
StorySource story_on_disk(const std::filesystem::path& path);

/// The files that belong to a story without being named in it.
struct StoryFiles {
    std::vector<std::string> scenes;
    std::vector<std::string> fonts;
    std::vector<Locale> locales;
    /// The files in voice/, each under its folded path from there, without its extension.
    std::unordered_map<std::string, std::string> voices;
    std::string fallback_title;
};

/// Throws `Error`.
StoryFiles find_story_files(const StorySource& source);

Diagnostic unreadable_file(std::string name, std::string failure);

}  // namespace katari
