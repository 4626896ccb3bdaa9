#pragma once

#include "save/json_values.hpp"
#include "save/save.hpp"

namespace katari {

/// Migrates a save of format 1, which holds up to 1,200 moments and no journal. The moments are made into a route and
/// replayed, which works out the picks and writes the journal. `save` is its second row. Throws `Error`.
LoadedSave read_format1(const Story& story, const StoredJson& save, const ReplayOptions& options);

}  // namespace katari
