#include "routes/route_graph.hpp"

#include <algorithm>
#include <utility>

#include "base/require.hpp"

namespace katari {
namespace {

constexpr std::size_t work_of_a_route_node = 20;
constexpr std::size_t work_of_an_edge = 4;

std::uint64_t node_key(Index<Block> block, std::uint32_t stack, bool is_certain) {
    return (std::uint64_t{stack} << 32 | block) << 1 | (is_certain ? 1 : 0);
}

}  // namespace

RouteGraph::RouteGraph(const Story& source, std::span<const Translation> languages)
    : story(source), flow(source, languages), facts(source, flow, languages) {}

Index<RouteNode> RouteGraph::node(Index<Block> block, std::uint32_t stack, bool is_certain) {
    const auto [entry, is_new] = nodes_by_key_.try_emplace(node_key(block, stack, is_certain), end_index(nodes));
    if (!is_new) return entry->second;
    nodes.push_back({block, stack, is_certain, std::min(flow[block].component, stacks_[stack].component)});
    edges_into_.emplace_back();
    sets.spend(work_of_a_route_node);
    return entry->second;
}

CallStackId RouteGraph::push_call(CallStackId stack, Index<Block> call) {
    const auto [entry, is_new] = stacks_by_key_.try_emplace(node_key(call, stack, true), stacks_.size());
    if (is_new) {
        const Block& after_call = flow[flow[call].next.front()];
        stacks_.push_back({stack, call, std::min(stacks_[stack].component, after_call.component), depth(stack) + 1});
    }
    return entry->second;
}

CallStackId RouteGraph::pop_call(CallStackId stack) const {
    KATARI_REQUIRE(stack != empty_call_stack);
    return stacks_[stack].outer;
}

std::vector<Index<Block>> RouteGraph::calls_in(CallStackId stack) const {
    std::vector<Index<Block>> calls(depth(stack));
    for (; stack != empty_call_stack; stack = pop_call(stack)) calls[depth(stack) - 1] = stacks_[stack].call;
    return calls;
}

Index<Block> RouteGraph::return_block(CallStackId stack) const {
    KATARI_REQUIRE(stack != empty_call_stack);
    return flow[stacks_[stack].call].next.front();
}

States RouteGraph::add_edge(const RouteEdge& edge) {
    sets.spend(work_of_an_edge);
    const std::uint32_t component = nodes[edge.to].component;
    States states = edge.write && !facts.is_forgotten(edge.write->level, component)
                        ? sets.write(edge.states, *edge.write)
                        : edge.states;
    if (const auto deepest = facts.deepest_forgotten(nodes[edge.from].component, component)) {
        states = sets.forget(
            states, [&](Level level) { return facts.is_forgotten(level, component); }, *deepest);
    }
    edges_into_[edge.to].push_back(static_cast<std::uint32_t>(edges.size()));
    edges.push_back(edge);
    return states;
}

States RouteGraph::preimage(const RouteEdge& edge, States target) {
    const RouteNode& to = nodes[edge.to];
    if (target == to.reached && to.waiting.empty()) return edge.states;
    return sets.preimage(edge.states, target, edge.write,
                         [&](Level level) { return facts.is_forgotten(level, to.component); });
}

/// Steps backwards along the earliest edge that brings any of the states. That edge's own states were reached earlier
/// still, so the walk cannot go round in circles.
std::vector<RouteDecision> RouteGraph::route_to(Index<RouteNode> goal, States states) {
    KATARI_REQUIRE(nodes[goal].is_certain);
    std::vector<RouteDecision> route;
    while (goal != 0 || sets.intersect(states, States::initial) == States::none) {
        const RouteEdge* taken = nullptr;
        for (const std::uint32_t edge : edges_into_[goal]) {
            const States before = preimage(edges[edge], states);
            if (before == States::none) continue;
            taken = &edges[edge];
            states = before;
            break;
        }
        if (taken == nullptr) throw TooMuchWork();
        goal = taken->from;
        if (taken->decides)
            route.push_back({flow[nodes[goal].block].end(), taken->option,
                             taken->answer ? to_string(evaluator.value_of(*taken->answer)) : ""});
    }
    std::ranges::reverse(route);
    return route;
}

/// A shortcut for `find_trapped`. At most nodes every state can finish, and then so can all the states on the edges
/// into it, with no preimage to work out.
void RouteGraph::spread_over_whole_nodes(std::vector<States>& can_finish) {
    std::vector<Index<RouteNode>> whole;
    for (Index<RouteNode> each; each < nodes.size(); ++each) {
        if (can_finish[each] == nodes[each].reached) whole.push_back(each);
    }
    for (std::size_t nth = 0; nth < whole.size(); ++nth) {
        std::map<Index<RouteNode>, std::vector<States>> leaving;
        for (const std::uint32_t edge : edges_into_[whole[nth]])
            leaving[edges[edge].from].push_back(edges[edge].states);
        for (auto& [from, parts] : leaving) {
            if (can_finish[from] == nodes[from].reached) continue;
            can_finish[from] = sets.unite(can_finish[from], sets.unite(std::move(parts)));
            if (can_finish[from] == nodes[from].reached) whole.push_back(from);
        }
    }
}

/// Grows the sets of states that can finish, backwards from those that do, until nothing is added. The rest are
/// trapped. Going through the edges from last to first covers a route in one sweep, if it has no loop.
std::vector<States> RouteGraph::find_trapped() {
    std::vector<States> can_finish(nodes.size());
    std::ranges::transform(nodes, can_finish.begin(), &RouteNode::finished);
    spread_over_whole_nodes(can_finish);
    for (bool grew = true; grew;) {
        grew = false;
        for (auto edge = edges.rbegin(); edge != edges.rend();) {
            const Index<RouteNode> from = edge->from;
            std::vector<States> parts{can_finish[from]};
            for (; edge != edges.rend() && edge->from == from; ++edge) {
                if (can_finish[from] != nodes[from].reached) parts.push_back(preimage(*edge, can_finish[edge->to]));
            }
            sets.spend(parts.size());
            const States now = sets.unite(std::move(parts));
            grew |= now != can_finish[from];
            can_finish[from] = now;
        }
    }
    std::vector<States> trapped(can_finish.size());
    for (std::size_t i = 0; i < can_finish.size(); ++i) trapped[i] = sets.subtract(nodes[i].reached, can_finish[i]);
    return trapped;
}

bool RouteGraph::contains(const std::vector<States>& states, const StoryState& state) {
    CallStackId stack = empty_call_stack;
    for (const CallFrame& frame : state.calls) stack = push_call(stack, flow.block_at(frame.call));
    const auto found = nodes_by_key_.find(node_key(flow.block_at(state.place), stack, true));
    if (found == nodes_by_key_.end() || states[found->second] == States::none) return false;

    // Encode the play-through as a set of one state.
    States one = States::initial;
    const auto set = [&](const Fact& fact, const Value& value) {
        if (!fact.level || value == fact.initial || facts.is_forgotten(*fact.level, nodes[found->second].component))
            return;
        one = sets.write(one, evaluator.write(fact, evaluator.intern(value)));
    };
    const Memory& memory = state.memory;
    for (std::size_t i = 0; i < memory.variables.size(); ++i) set(facts.variable(i), memory.variables[i]);
    for (std::size_t i = 0; i < memory.visits.size(); ++i) set(facts.visits(i), static_cast<double>(memory.visits[i]));
    set(facts.layout(), static_cast<double>(state.scenery.layout));
    for (const Block& block : std::span(flow.blocks()).subspan(story.scenes.size())) {
        const auto* choice = std::get_if<step::Choose>(&story.at(block.end()).action);
        if (choice == nullptr) continue;
        for (const step::Option& option : choice->options) {
            set(facts.taken(option),
                option.named ? bool{memory.picked[*option.named]} : state.spent_options[option.identity] > 0);
        }
    }
    return sets.subtract(one, states[found->second]) == States::none;
}

}  // namespace katari
