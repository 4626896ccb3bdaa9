#pragma once

#include <set>

#include "routes/set_evaluator.hpp"
#include "story/state.hpp"

/// The record of an exploration: a graph whose nodes are blocks under a call stack, each with the set of states that
/// has reached it, and whose edges say which of those states went where.
///
/// The explorer fills it in going forwards. The two questions that it answers go backwards, by preimages along the
/// edges: which decisions lead to these states (`route_to`), and from which states can the story never end
/// (`find_trapped`).
namespace katari {

/// What the player does at a choice or a question.
struct RouteDecision {
    Place place;
    std::optional<std::size_t> option;  ///< Among all of a choice's. With none, time runs out or the line is heard out.
    std::string answer;
};

/// A call stack, by its index in the graph's table. Equal stacks have equal ids.
using CallStackId = std::uint32_t;
inline constexpr CallStackId empty_call_stack = 0;

/// A block under one call stack, with the states that reach it.
struct RouteNode {
    Index<Block> block;
    CallStackId stack = empty_call_stack;
    /// Whether the routes here are known to exist. A route that rests on an unknown value goes to a second node for
    /// the same block and stack, which has this false, and stays among such nodes from then on.
    bool is_certain = true;
    /// The earliest component that play can still get to, by returning too. Facts last read before it are forgotten.
    std::uint32_t component = 0;
    States reached = States::none;   ///< All the states that have been explored from here.
    States finished = States::none;  ///< The part of `reached` that ends or fails here, or that was not followed.
    std::uint32_t rounds = 0;        ///< How many times new states have been explored from here.
    std::vector<States> waiting;     ///< The sets that have arrived since the last round.
};

/// Some states of one node, going to another.
struct RouteEdge {
    Index<RouteNode> from;
    Index<RouteNode> to;
    States states = States::none;  ///< As they were at `from`.
    std::optional<Write> write;    ///< The fact that changes on the way, if one does.
    bool decides = false;          ///< Whether the player acts here. If so, `option` or `answer` says how.
    std::optional<std::uint32_t> option;
    std::optional<ValueId> answer;  ///< With none, nothing is typed.
};

/// Node 0 is the start of the story.
class RouteGraph {
public:
    RouteGraph(const Story& source, std::span<const Translation> languages);

    /// Finds or adds a node.
    Index<RouteNode> node(Index<Block> block, std::uint32_t stack, bool is_certain);
    /// `stack` with `call`, the block that ends in the call, added on top.
    CallStackId push_call(CallStackId stack, Index<Block> call);
    CallStackId pop_call(CallStackId stack) const;
    /// The blocks of the calls, outermost first.
    std::vector<Index<Block>> calls_in(CallStackId stack) const;
    /// Where play goes on when the innermost call returns.
    Index<Block> return_block(CallStackId stack) const;
    std::size_t depth(CallStackId stack) const { return stacks_[stack].depth; }

    /// Records an edge. Gives its states as they arrive: with its write made, and what is no longer read forgotten.
    States add_edge(const RouteEdge& edge);
    /// The part of an edge's states that arrives in `target`.
    States preimage(const RouteEdge& edge, States target);

    /// The decisions that lead from the start to one of `states`, which have been reached at `goal`, a certain node.
    std::vector<RouteDecision> route_to(Index<RouteNode> goal, States states);
    /// For each node, the states from which no route ends.
    std::vector<States> find_trapped();
    /// Whether a real play-through is in one of `states`, which has a set for each node.
    bool contains(const std::vector<States>& states, const StoryState& state);

    const Story& story;
    const FlowGraph flow;
    const Facts facts;
    StateSets sets;
    SetEvaluator evaluator{sets, facts};
    std::vector<RouteNode> nodes;
    std::vector<RouteEdge> edges;  ///< In the order found, so each one's states were reached by earlier ones.

private:
    struct CallStack {
        CallStackId outer = empty_call_stack;  ///< This stack without its innermost call.
        Index<Block> call;
        /// The earliest component that any of its calls returns to.
        std::uint32_t component = std::numeric_limits<std::uint32_t>::max();
        std::size_t depth = 0;
    };

    void spread_over_whole_nodes(std::vector<States>& can_finish);

    std::vector<CallStack> stacks_{1};
    std::unordered_map<std::uint64_t, CallStackId> stacks_by_key_;
    std::unordered_map<std::uint64_t, Index<RouteNode>> nodes_by_key_;
    std::vector<std::vector<std::uint32_t>> edges_into_;  ///< For each node, indices into `edges`.
};

}  // namespace katari
