#pragma once

#include "settings/settings.hpp"
#include "story/state.hpp"

namespace katari {

/// How a command asks for a play-through to begin.
struct StartOptions {
    std::optional<std::string> scene;
    std::optional<std::string> language;
    std::vector<std::string> assignments;  ///< Each is `VARIABLE=VALUE`.
    std::uint64_t seed = 0;
    std::vector<std::string> preferred_languages;  ///< For a player who has not chosen one.
};

/// The index of `name`. Throws `UsageError` if it is not there, calling it a `noun`, such as "scene".
std::size_t find_name(const NameTable& names, std::string_view name, std::string_view noun);
/// `memory` with `start.assignments` made. Throws `UsageError` if one does not fit the story.
Memory start_memory(const Story& story, const StartOptions& start, Memory memory);
/// `start.scene`, or else the story's first. Throws `UsageError` if there is no such scene.
Index<Scene> start_scene(const Story& story, const StartOptions& start);

/// For a command with no player's data: `--lang`, or else the setting, or else the story's own.
std::string language_asked_for(const Story& story, const StartOptions& start, const Settings& settings);

}  // namespace katari
