#pragma once

#include "story/translation.hpp"
#include "theme/theme.hpp"

/// A story as a pack holds it: already compiled, so that a player needs neither YAML nor the loader. `story.bin` has
/// the theme and all of the story but its scenes. The scenes, and each language's texts for them, are in numbered parts
/// that are read as play reaches them.
///
/// The bytes mirror Katari's own structs, so only the version that wrote them can read them. `pack_format` tells.
namespace katari {

/// Names the layout of the bytes. format.cmake makes it from a hash of the sources whose types are archived.
std::string_view pack_format();
/// The file that holds all but the parts, and their checksums.
inline constexpr const char* compiled_index_file = "story.bin";
/// The file in a runtime's folder that gives the format which its player reads.
inline constexpr const char* runtime_format_file = "pack-format.txt";

/// Writes the story into `folder`, and gives the names of the files that its first scene needs. `translations` has one
/// for each of the story's locales. Throws `Error`.
std::vector<std::string> write_compiled_story(const Story& story, const Theme& theme,
                                              std::span<const Translation> translations,
                                              const std::filesystem::path& folder);

struct CompiledStory {
    Story story;  ///< It has no `files` yet.
    Theme theme;
    /// Opens a language. Pass it `story` at its final address, since texts are known by their addresses. With no
    /// translation for the language, the story's own text is shown.
    std::function<Translation(const Story&, const std::string& language)> translate;
};

/// Throws `Error` if the files are damaged. Damage within a part is found, and thrown, when that part is read.
CompiledStory open_compiled_story(const std::shared_ptr<const Files>& files);

}  // namespace katari
