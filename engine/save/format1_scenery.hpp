#pragma once

#include "save/json_values.hpp"
#include "story/story.hpp"

namespace katari {

/// Applies the `scenery` of a format 1 moment, leaving out whatever the story no longer names. Throws `Error`.
void restore_format1_scenery(const Story& story, const StoredJson& changes, Scenery& scenery);

}  // namespace katari
