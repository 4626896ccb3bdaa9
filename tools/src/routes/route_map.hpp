#pragma once

#include <set>

#include "routes/outcomes.hpp"
#include "story/state.hpp"

namespace katari {

/// What the player does at a choice or a question.
struct Decision {
    Place place;
    std::optional<std::size_t> option;  ///< Among all of a choice's. With none, time runs out or the line is heard out.
    std::string answer;
};

/// A block, under one list of callers.
struct Waypoint {
    Index<Block> block;
    std::uint32_t callers = 0;
    /// Whether the routes here are known to exist. Any that rests on an unknown value goes to an unsure twin.
    bool sure = true;
    std::uint32_t stage = 0;  ///< The earliest that play can still get to, through its callers too.
    States reached = States::none;
    States finished = States::none;  ///< Those that end or fail here, or that were not followed.
    std::uint32_t rounds = 0;
    std::vector<States> waiting;
};

/// Some states of one waypoint, going to another.
struct Leg {
    Index<Waypoint> from;
    Index<Waypoint> to;
    States states = States::none;  ///< As they were at `from`.
    std::optional<Write> write;
    bool decides = false;
    std::optional<std::uint32_t> option;
    std::optional<Known> answer;  ///< With none, nothing is typed.
};

/// Every state that play has been found to reach, and how it got there.
class RouteMap {
public:
    RouteMap(const Story& of, std::span<const Translation> languages);

    Index<Waypoint> waypoint(Index<Block> block, std::uint32_t callers, bool sure);
    /// The list of callers with `call` added. List 0 is empty.
    std::uint32_t push_caller(std::uint32_t callers, Index<Block> call);
    /// The blocks of the calls, outermost first.
    std::vector<Index<Block>> calls_in(std::uint32_t callers) const;
    std::uint32_t pop_caller(std::uint32_t callers) const { return callers_[callers].outer; }
    Index<Block> return_block(std::uint32_t callers) const { return flow[callers_[callers].call].next.front(); }
    std::size_t depth(std::uint32_t callers) const { return callers_[callers].depth; }

    /// Adds a leg, and gives its states as they arrive.
    States travel(const Leg& leg);
    /// The part of a leg's states that arrives in `target`.
    States sources(const Leg& leg, States target);

    /// The decisions that lead from the start to one of `states`, which have been reached at a sure waypoint.
    std::vector<Decision> way_to(Index<Waypoint> goal, States states);
    /// For each waypoint, the states from which no route ends.
    std::vector<States> find_trapped();
    /// Whether a real play-through is in one of `states`, which are given for each waypoint.
    bool holds(const std::vector<States>& states, const StoryState& state);

    const Story& story;
    const Flow flow;
    const Facts facts;
    StateSets sets;
    Evaluator evaluator{sets, facts};
    std::vector<Waypoint> waypoints;
    std::vector<Leg> legs;  ///< In the order found, so each one's states were reached by earlier ones.

private:
    struct Callers {
        std::uint32_t outer = 0;
        Index<Block> call;
        std::uint32_t stage = std::numeric_limits<std::uint32_t>::max();
        std::size_t depth = 0;
    };

    void free_whole_waypoints(std::vector<States>& free);

    std::vector<Callers> callers_{1};
    std::unordered_map<std::uint64_t, std::uint32_t> callers_by_key_;
    std::unordered_map<std::uint64_t, Index<Waypoint>> waypoints_by_key_;
    std::vector<std::vector<std::uint32_t>> legs_into_;
};

}  // namespace katari
