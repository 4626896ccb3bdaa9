#pragma once

#include "replay/route_index.hpp"

namespace katari {

/// The state at which the checkpoint `entry` begins, with a place and callers that the edited story really has.
/// The route goes on up to `end`. Nothing if there is no such place.
std::optional<SavedState> state_at_checkpoint(const RouteIndex& index, EntryNumber entry, EntryNumber end);

}  // namespace katari
