#pragma once

#include <span>

#include "story/story.hpp"

namespace katari {

/// The value of the `language` setting that stands for a story that does not say what it is written in.
inline constexpr const char* original_language = "original";

/// The languages that a story can be played in, its own first.
std::vector<std::string> languages_of(const Story& story);
/// The first of `wishes` that the story can meet, or else its own language.
std::string choose_language(const Story& story, std::span<const std::string> wishes);

}  // namespace katari
