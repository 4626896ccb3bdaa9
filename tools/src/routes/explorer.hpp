#pragma once

#include "routes/route_map.hpp"

namespace katari {

/// Something that may be wrong at a block.
struct Sighting {
    enum class Kind : std::uint8_t { failure, empty_choice };

    Kind kind = Kind::failure;
    Index<Waypoint> at;
    States states = States::none;  ///< In which it happens for certain. With none, it rests on an unknown value.
    std::size_t language = 0;
};

struct Exploration {
    std::map<std::pair<Index<Block>, Sighting::Kind>, Sighting> sightings;
    std::vector<std::uint8_t> layouts;  ///< For each block, a bit for each layout that it is reached in.
    /// Where some states were left unfollowed, for want of time: each such block, and those that its callers return to.
    std::vector<Index<Block>> abandoned;
    bool is_cut_short = false;  ///< Even sampling had to stop, so the map has loose ends.
};

/// Follows every state from the start of the story, and fills in `map`. Once `work` is done, it follows just one
/// state of each new set, to find what faults it can.
Exploration explore(RouteMap& map, std::span<const Translation> languages, std::size_t work);

}  // namespace katari
