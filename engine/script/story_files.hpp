#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "script/source_text.hpp"
#include "story/story.hpp"

namespace katari {

/// The files that make up a story. Each name is a path from `folder`.
struct StoryFiles {
    std::filesystem::path folder;  ///< Canonical.
    std::string main;
    std::vector<std::string> scenes;
    std::vector<std::string> fonts;
    std::vector<Locale> locales;
    /// The files in voice/, each under its folded path from there, without its extension.
    std::unordered_map<std::string, std::string> voices;
    std::string fallback_title;
};

/// The texts that an editor holds, by their full paths. They stand in for what is on disk.
using UnsavedFiles = std::map<std::filesystem::path, std::string>;

/// `path` is a story's one file, its folder, or the story.yaml in its folder. Throws `Error`.
StoryFiles find_story_files(const std::filesystem::path& path, const UnsavedFiles& unsaved = {});

/// Throws `Error` if the file cannot be read, or is outside `folder`.
std::string read_bytes(const std::filesystem::path& folder, const std::string& name, const UnsavedFiles& unsaved);
Diagnostic unreadable_file(std::string name, std::string failure);

bool is_yaml_file(std::string_view name);
bool is_po_file(std::string_view name);
bool is_sound_file(std::string_view name);
bool is_image_file(std::string_view name);

}  // namespace katari
