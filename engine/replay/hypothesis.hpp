#pragma once

#include "replay/walker.hpp"

namespace katari {

/// One way of lining up the route with the story, as far as its walker has got.
struct Hypothesis {
    Walker walker;
    float score = 0;
    std::uint32_t path = 0;  ///< Its last node in the search's tree of moves.
    bool is_in_step = true;  ///< Its last move was paired.
    /// Where it began to skip unique lines or decisions, if it has paired no unique line since. Until it does, it may
    /// have jumped to a look-alike, such as another day's copy of a menu.
    EntryNumber unproven_from = no_entry;
    bool has_unproven_decision = false;
    SharedList<EntryNumber> decisions_skipped;  ///< They may yet be needed, if passages have changed places.
};

/// What a hypothesis has met since its last pair, while leaving steps unpaired.
struct Detour {
    float weight_passed = 0;  ///< Of those lines that the route has somewhere.
    bool has_passed_unique_line = false;
    std::vector<std::uint32_t> first_lines;  ///< The fingerprints of the first few.
    /// Of the pairs that it has spawned, the least that one had to pass and skip, in weight.
    float cheapest_pair = std::numeric_limits<float>::infinity();
    /// The entry that the hypothesis spawned by the last move will pair next by itself, which needs no second one.
    EntryNumber continued = no_entry;
};

}  // namespace katari
