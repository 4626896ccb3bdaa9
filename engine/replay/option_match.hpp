#pragma once

#include "replay/route_index.hpp"

namespace katari {

/// The options of the choice at `place` that could be the one that the player picked at `decision`, likeliest first.
/// An option is that one if it has its id, or has its words and no other id. If it has neither, it must be a correction
/// of its spelling that does the same, or lead on to what the player saw next: similar words are not enough, since
/// "Spare him" is very like "Spear him".
std::vector<std::uint32_t> options_like_pick(const RouteIndex& index, EntryNumber decision, Place place);

/// Whether the choice at `place` follows another question than the one at `decision` did, and an option that both have
/// now does something else. Then "Yes" no longer means what it did.
bool asks_something_else(const RouteIndex& index, EntryNumber decision, Place place);

/// Whether the choice at `place` has any option that the one at `decision` had.
bool shares_an_option(const RouteIndex& index, EntryNumber decision, Place place);

}  // namespace katari
