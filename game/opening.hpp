#pragma once

#include "story/state.hpp"

namespace katari {

/// How a command asks for a play-through to begin.
struct Opening {
    std::optional<std::string> scene;
    std::optional<std::string> language;
    std::vector<std::string> assignments;  ///< Each is `VARIABLE=VALUE`.
    std::uint64_t seed = 0;
    std::vector<std::string> preferred_languages;  ///< For a player who has not chosen one.
};

/// Each throws `UsageError` where `opening` does not fit the story.
/// `noun` says what `names` are of.
std::size_t find_name(const NameTable& names, std::string_view name, std::string_view noun);
/// `memory` with the opening's assignments made.
Memory opening_memory(const Story& story, const Opening& opening, Memory memory);
Index<Scene> opening_scene(const Story& story, const Opening& opening);

}  // namespace katari
