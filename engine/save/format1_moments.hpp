#pragma once

#include "save/json_values.hpp"
#include "story/matching/anchor.hpp"
#include "story/state.hpp"

namespace katari {

/// One moment of a format 1 save.
struct Format1Moment {
    SavedState state;  ///< By name, in the story as it is now. Its place and callers are not filled in.
    Anchor place;
    std::vector<Anchor> callers;
    std::vector<std::uint64_t> onward;  ///< For the last: the words of what play was certain to reach next.
    std::size_t events_given = 0;

    // What has changed since the moment before.
    std::vector<std::pair<std::string, Value>> values;
    std::vector<Anchor> spent;
    std::vector<std::string> picked;
};

/// Gives at least one. Throws `Error`.
std::vector<Format1Moment> read_format1_moments(const Story& story, const StoredJson& save);

}  // namespace katari
