#include "routes/route_map.hpp"

#include <algorithm>
#include <utility>

namespace katari {
namespace {

constexpr std::size_t work_of_a_waypoint = 20;
constexpr std::size_t work_of_a_leg = 4;

std::uint64_t waypoint_key(Index<Block> block, std::uint32_t callers, bool sure) {
    return (std::uint64_t{callers} << 32 | block) << 1 | (sure ? 1 : 0);
}

}  // namespace

RouteMap::RouteMap(const Story& of, std::span<const Translation> languages)
    : story(of), flow(of, languages), facts(of, flow, languages) {}

Index<Waypoint> RouteMap::waypoint(Index<Block> block, std::uint32_t callers, bool sure) {
    const auto [entry, is_new] =
        waypoints_by_key_.try_emplace(waypoint_key(block, callers, sure), end_index(waypoints));
    if (!is_new) return entry->second;
    waypoints.push_back({block, callers, sure, std::min(flow[block].stage, callers_[callers].stage)});
    legs_into_.emplace_back();
    sets.spend(work_of_a_waypoint);
    return entry->second;
}

std::uint32_t RouteMap::push_caller(std::uint32_t callers, Index<Block> call) {
    const auto [entry, is_new] = callers_by_key_.try_emplace(waypoint_key(call, callers, true), callers_.size());
    if (is_new)
        callers_.push_back({callers, call, std::min(callers_[callers].stage, flow[flow[call].next.front()].stage),
                            depth(callers) + 1});
    return entry->second;
}

std::vector<Index<Block>> RouteMap::calls_in(std::uint32_t callers) const {
    std::vector<Index<Block>> calls(depth(callers));
    for (; callers != 0; callers = pop_caller(callers)) calls[depth(callers) - 1] = callers_[callers].call;
    return calls;
}

States RouteMap::travel(const Leg& leg) {
    sets.spend(work_of_a_leg);
    const std::uint32_t stage = waypoints[leg.to].stage;
    States states =
        leg.write && !facts.is_forgotten(leg.write->level, stage) ? sets.write(leg.states, *leg.write) : leg.states;
    if (const auto deepest = facts.deepest_forgotten(waypoints[leg.from].stage, stage)) {
        states = sets.forget(
            states, [&](Level level) { return facts.is_forgotten(level, stage); }, *deepest);
    }
    legs_into_[leg.to].push_back(static_cast<std::uint32_t>(legs.size()));
    legs.push_back(leg);
    return states;
}

States RouteMap::sources(const Leg& leg, States target) {
    const Waypoint& to = waypoints[leg.to];
    if (target == to.reached && to.waiting.empty()) return leg.states;
    return sets.sources(leg.states, target, leg.write,
                        [&](Level level) { return facts.is_forgotten(level, to.stage); });
}

/// The earliest leg into any of the states is from states that were reached earlier still, so this ends.
std::vector<Decision> RouteMap::way_to(Index<Waypoint> goal, States states) {
    std::vector<Decision> way;
    while (goal != 0 || sets.intersect(states, States::initial) == States::none) {
        const Leg* taken = nullptr;
        for (auto leg = legs_into_[goal].begin(); taken == nullptr && leg != legs_into_[goal].end(); ++leg) {
            const States before = sources(legs[*leg], states);
            if (before != States::none) taken = &legs[*leg], states = before;
        }
        if (taken == nullptr) throw TooMuchWork();
        goal = taken->from;
        if (taken->decides)
            way.push_back({flow[waypoints[goal].block].end(), taken->option,
                           taken->answer ? to_string(evaluator.value_of(*taken->answer)) : ""});
    }
    std::ranges::reverse(way);
    return way;
}

/// Most waypoints have a way out for every state, and then the legs into them need no working backwards.
void RouteMap::free_whole_waypoints(std::vector<States>& free) {
    std::vector<Index<Waypoint>> whole;
    for (Index<Waypoint> each; each < waypoints.size(); ++each) {
        if (free[each] == waypoints[each].reached) whole.push_back(each);
    }
    for (std::size_t nth = 0; nth < whole.size(); ++nth) {
        std::map<Index<Waypoint>, std::vector<States>> leaving;
        for (const std::uint32_t leg : legs_into_[whole[nth]]) leaving[legs[leg].from].push_back(legs[leg].states);
        for (auto& [from, parts] : leaving) {
            if (free[from] == waypoints[from].reached) continue;
            free[from] = sets.unite(free[from], sets.unite(std::move(parts)));
            if (free[from] == waypoints[from].reached) whole.push_back(from);
        }
    }
}

/// Going through the legs from last to first follows each route backwards in one sweep, if it has no loop.
std::vector<States> RouteMap::find_trapped() {
    std::vector<States> free(waypoints.size());
    std::ranges::transform(waypoints, free.begin(), &Waypoint::finished);
    free_whole_waypoints(free);
    for (bool grew = true; grew;) {
        grew = false;
        for (auto leg = legs.rbegin(); leg != legs.rend();) {
            const Index<Waypoint> from = leg->from;
            std::vector<States> parts{free[from]};
            for (; leg != legs.rend() && leg->from == from; ++leg) {
                if (free[from] != waypoints[from].reached) parts.push_back(sources(*leg, free[leg->to]));
            }
            sets.spend(parts.size());
            const States now = sets.unite(std::move(parts));
            grew |= std::exchange(free[from], now) != now;
        }
    }
    for (std::size_t i = 0; i < free.size(); ++i) free[i] = sets.subtract(waypoints[i].reached, free[i]);
    return free;
}

bool RouteMap::holds(const std::vector<States>& states, const StoryState& state) {
    std::uint32_t callers = 0;
    for (const CallFrame& frame : state.calls) callers = push_caller(callers, flow.block_at(frame.call));
    const auto found = waypoints_by_key_.find(waypoint_key(flow.block_at(state.place), callers, true));
    if (found == waypoints_by_key_.end() || states[found->second] == States::none) return false;

    States one = States::initial;
    const auto set = [&](const Fact& fact, const Value& value) {
        if (!fact.level || value == fact.initial || facts.is_forgotten(*fact.level, waypoints[found->second].stage))
            return;
        one = sets.write(one, evaluator.write(fact, evaluator.know(value)));
    };
    const Memory& memory = state.memory;
    for (std::size_t i = 0; i < memory.variables.size(); ++i) set(facts.variable(i), memory.variables[i]);
    for (std::size_t i = 0; i < memory.visits.size(); ++i) set(facts.visits(i), static_cast<double>(memory.visits[i]));
    set(facts.layout(), static_cast<double>(state.scenery.layout));
    for (const Block& block : std::span(flow.blocks()).subspan(story.scenes.size())) {
        const auto* choice = std::get_if<step::Choose>(&story.at(block.end()).action);
        for (const step::Option& option :
             choice != nullptr ? std::span(choice->options) : std::span<const step::Option>()) {
            set(facts.taken(option),
                option.named ? bool{memory.picked[*option.named]} : state.spent_options[option.identity] > 0);
        }
    }
    return sets.subtract(one, states[found->second]) == States::none;
}

}  // namespace katari
