#pragma once

#include "replay/walker.hpp"

/// A saved value already holds every assignment behind the player. If an edit moves one across their place, keeping
/// that value would give it to them twice or never, so the variable must be counted again.
namespace katari {

/// How the assignments of a replay differ from those of the route.
struct SetChanges {
    std::vector<EntryNumber> lost;  ///< The route ran these, and the replay does not.
    std::vector<Place> gained;      ///< The replay runs these, and the route did not.
};

/// Compares `moves` with the entries that come after `beginning` and before `end`.
SetChanges compare_sets(const RouteIndex& index, std::span<const Move> moves, EntryNumber beginning, EntryNumber end);

/// The variables for which `behind` shows an assignment that was moved, and not merely added or removed. `resumed` is
/// where the replay stands, if that is the saved place or near it; otherwise null.
std::vector<std::uint32_t> find_moved_sets(const RouteIndex& index, const SetChanges& behind,
                                           const SavedState* resumed);

/// Gives each `lasting` change in `route` the key that its step has in `story`, however that was renamed or moved.
void update_lasting_keys(const Story& story, Route& route);

}  // namespace katari
