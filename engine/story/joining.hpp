#pragma once

#include "story/state.hpp"

namespace katari {

/// Puts before `line`'s own text whatever stays on screen with it: the last line if it says `[join]`;
/// on a page, the lines above it and its speaker's name.
void join_to_screen(const Story& story, StoryState& state, SpokenLine& line);

}  // namespace katari
