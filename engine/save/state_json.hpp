#pragma once

#include "save/json_values.hpp"
#include "story/state.hpp"

/// A `SavedState` as JSON, by the lists in state_fields.hpp. Each function throws `Error`.
namespace katari {

/// Just what has changed since `before`.
StoredJson store_changes(const Story& story, const SavedState& before, const SavedState& now);
void restore_changes(const Story& story, const StoredJson& changes, SavedState& state);

/// Refuses a state whose place, callers or figures the story does not have.
void check_fits(const Story& story, const SavedState& state);
/// Takes off the stage whatever the story no longer has a picture for.
void drop_missing_figures(const Story& story, Scenery& scenery);

}  // namespace katari
