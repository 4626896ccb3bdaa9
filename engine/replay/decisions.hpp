#pragma once

#include "replay/walker.hpp"

namespace katari {

/// The ways in which the choice, interruption or question of `move` can be decided as the player decided the entry
/// `decision`; none if that is another. `walker` is at the move, and is not yet paired with the entry. For an entry
/// that the player had yet to decide, it gives `move` itself if that is the same choice or question.
std::vector<Move> moves_deciding_as(const RouteIndex& index, EntryNumber decision, const Walker& walker,
                                    const Move& move);

/// Whether the choice that `walker` is at could have had nothing on offer.
bool may_be_passed(const RouteIndex& index, const Walker& walker);

}  // namespace katari
