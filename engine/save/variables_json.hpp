#pragma once

#include "replay/route.hpp"
#include "save/json_values.hpp"

/// What a save says of the story's variables, so that a later story can tell what an edit has done to each.
namespace katari {

/// The first value of each variable from `first` up to `end`, by its name, and the `set` steps of the `surveyed` ones.
StoredJson store_declarations(const Story& story, const SetSites& sites, const std::vector<bool>& surveyed,
                              std::size_t first, std::size_t end);
StoredJson store_set_counts(const Story& story, const SetCounts& counts);

/// These fill in `route` for the variables that `story` still has. They throw `Error`.
void restore_declarations(const Story& story, const StoredJson& stored, bool were_lasting, Route& route);
void restore_sets_ahead(const Story& story, const StoredJson& stored, Route& route);

}  // namespace katari
