#pragma once

#include "script/yaml/document.hpp"
#include "story/story.hpp"

namespace katari {

/// Reads the top-level key `renamed`, once the story has its variables, speakers and scenes.
void read_renames(Node table, Story& story);

}  // namespace katari
