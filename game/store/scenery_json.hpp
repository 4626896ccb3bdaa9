#pragma once

#include "store/json_values.hpp"
#include "story/story.hpp"

namespace katari {

/// Speakers and faces go by name, so that it outlives edits.
StoredJson store_scenery(const Story& story, const Scenery& scenery);

/// Applies some or all of the keys that `store_scenery` gives, leaving out whatever the story no longer has.
/// Throws `Error` for a path outside the story, or a value out of range.
void restore_scenery(const Story& story, const StoredJson& changes, Scenery& scenery);

}  // namespace katari
