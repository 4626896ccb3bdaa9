#pragma once

#include <span>

#include "game/opening.hpp"
#include "game/settings.hpp"

namespace katari {

/// The value of the `language` setting that stands for a story that does not say what it is written in.
inline constexpr const char* original_language = "original";

/// The languages that a story can be played in, its own first.
std::vector<std::string> languages_of(const Story& story);
/// The first of `wishes` that the story can meet, or else its own language.
std::string choose_language(const Story& story, std::span<const std::string> wishes);

/// For a command with no player's data: `--lang`, or else the setting, or else the story's own.
std::string language_asked_for(const Story& story, const Opening& opening, const Settings& settings);

}  // namespace katari
