#pragma once

#include <map>

#include "story/state.hpp"

/// A journal holds only the assignments that have run. To know one that an edit has moved from one that it has added or
/// removed, a save also says where all the others were.
namespace katari {

/// Where a `set` step stands.
struct SetSite {
    std::uint32_t fingerprint = 0;
    std::uint32_t context = 0;
    std::uint64_t lasting_key = 0;
};

/// By variable, in the order of the story.
using SetSites = std::vector<std::vector<SetSite>>;
/// How many assignments there are, by variable and fingerprint.
using SetCounts = std::map<std::pair<std::uint32_t, std::uint32_t>, std::int64_t>;

SetSites set_sites(const Story& story);

/// Counts the assignments to the `wanted` variables that lie ahead of `state`, down every option and branch. A called
/// scene counts once for each call, and any other once.
SetCounts sets_ahead_of(const Story& story, const SavedState& state, const std::vector<bool>& wanted);

}  // namespace katari
