#pragma once

#include "story/translation.hpp"

/// The route checker: a symbolic model checker for stories. It finds the steps that no play-through reaches, errors in
/// play, choices left with no option, and loops with no way out. There are far too many routes to play one by one, so
/// it moves whole sets of states through the story, and plays only the routes that it means to report.
///
/// 1. `FlowGraph` cuts the story into blocks, and orders them so that loops stay together (flow_graph.hpp).
/// 2. `Facts` works out which remembered values can change a route, and where each is last read (facts.hpp).
/// 3. `explore` pushes sets of states from block to block until no new state turns up (explorer.hpp). The sets are
///    decision diagrams (state_sets.hpp), and `SetEvaluator` splits them by an expression's value. What is found goes
///    into a `RouteGraph`, along with a list of suspected faults.
/// 4. For each suspect, `RouteGraph::route_to` works backwards to the decisions that lead there, and `Confirmer` has
///    the real director play them (confirmer.hpp). Only then is it an error or a warning.
///
/// Where a value cannot be followed, it becomes `unknown`, and both sides of every test on it are explored and marked
/// as uncertain. So the states explored include all the real ones, and a step that none reaches is truly unreachable.
/// What is neither confirmed nor ruled out becomes an `unproven` note. docs/route-checker.md has a worked example.
namespace katari {

enum class Reach : std::uint8_t {
    no_route,    ///< No play-through gets there.
    unproven,    ///< No route was found, but one could not be ruled out.
    some_route,  ///< A route gets there.
};

/// Combines two findings about one place: a route outweighs a doubt, and a doubt outweighs no route.
constexpr Reach best_reach(Reach a, Reach b) {
    if (a == Reach::some_route || b == Reach::some_route) return Reach::some_route;
    if (a == Reach::unproven || b == Reach::unproven) return Reach::unproven;
    return Reach::no_route;
}

/// The bit for `layout` in a set of layouts.
constexpr std::uint8_t layout_bit(Layout layout) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(layout));
}

struct StepReport {
    Reach reach = Reach::no_route;
    std::uint8_t layouts = 0;  ///< The `layout_bit` of each layout that it is reached in.
};

struct RouteReport {
    std::vector<Diagnostic> diagnostics;
    std::vector<std::vector<StepReport>> steps;  ///< By scene, and then by step.
};

/// The work, as `StateSets` counts it, after which the checker follows only a sample of the states. It takes two or
/// three seconds.
inline constexpr std::size_t usual_route_work = 60'000'000;

/// Plays every route of a story that has no errors. `languages` starts with the story's own.
RouteReport check_routes(const Story& story, std::span<const Translation> languages,
                         std::size_t work = usual_route_work);

}  // namespace katari
