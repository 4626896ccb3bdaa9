#pragma once

#include "routes/route_graph.hpp"

/// The forward search: a worklist algorithm over sets of states. It takes a node with states waiting, drops those that
/// the node has seen before, and does to the rest what the director would do at the block's last step. That sends them
/// on to other nodes. It ends when no node has anything new.
///
/// Two things make sure that it does end. A value that keeps changing round a loop becomes unknown. And once the work
/// allowed is spent, it follows only a sample of the states, and records where it left the others.
namespace katari {

/// Something that may be wrong at a block's last step. It is not a fault until the director has played it.
struct Suspect {
    enum class Kind : std::uint8_t { failure, empty_choice };

    Kind kind = Kind::failure;
    Index<RouteNode> at;
    /// The states in which it happens for certain. If there are none, it rests on an unknown value.
    States states = States::none;
    std::size_t language = 0;  ///< An index into the languages explored.
};

struct Exploration {
    std::map<std::pair<Index<Block>, Suspect::Kind>, Suspect> suspects;
    std::vector<std::uint8_t> layouts;  ///< For each block, a bit for each layout that it is reached in.
    /// The blocks where states were left unfollowed because the work ran out, and those that their calls return to.
    std::vector<Index<Block>> abandoned;
    bool is_cut_short = false;  ///< Even sampling had to stop, so some states in the graph were never followed.
};

/// Follows every state from the start of the story, and fills in `graph`, which must be new. Once `work` is spent, it
/// follows just one state from each node that it has not yet visited, to find what faults it can.
Exploration explore(RouteGraph& graph, std::span<const Translation> languages, std::size_t work);

}  // namespace katari
