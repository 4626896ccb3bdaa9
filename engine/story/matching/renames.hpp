#pragma once

#include "story/story.hpp"

/// Finding what a stored name means now, by the story's `renamed` if need be.
namespace katari {

std::optional<std::size_t> find_variable(const Story& story, std::string_view name);
std::optional<Index<Speaker>> find_speaker(const Story& story, std::string_view id);
/// The name that `renamed` gives to what was called `name`; else `name` itself.
std::string_view current_name(const Story& story, std::string_view name);
/// The names, folded, that `renamed` says have become `name`.
std::vector<std::string> former_names(const Story& story, std::string_view name);

}  // namespace katari
