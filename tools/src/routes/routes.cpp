#include "routes/routes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/require.hpp"
#include "routes/confirmer.hpp"
#include "routes/explorer.hpp"
#include "routes/unreached.hpp"

namespace katari {
namespace {

/// Allowed after exploring: once for finding routes to the suspects, and once more for finding endless loops.
constexpr std::size_t work_to_conclude = 40'000'000;
/// Each route takes a replay of its own. Suspects beyond this many are left unproven.
constexpr std::size_t most_routed_faults = 200;

/// Explores the story, and turns what was found into diagnostics.
class RouteChecker {
public:
    RouteChecker(const Story& story, std::span<const Translation> languages, std::size_t work)
        : story_(story),
          languages_(languages),
          graph_(story, languages),
          found_(explore(graph_, languages, work)),
          confirmer_(story, graph_.facts.has_chance()) {}

    RouteReport check() {
        graph_.sets.allow(work_to_conclude);
        for (const auto& [key, suspect] : found_.suspects) report(suspect);
        try {
            graph_.sets.allow(work_to_conclude);
            const bool has_loops = std::ranges::any_of(graph_.flow.blocks(), &Block::in_loop);
            if (has_loops && !found_.is_cut_short) report_traps();
        } catch (const TooMuchWork&) {
            const Block& looping = *std::ranges::find_if(graph_.flow.blocks(), &Block::in_loop);
            add(looping.first, Severity::note, "unproven",
                "there are too many states to prove that every loop has a way out", too_many_hint);
        }
        if (!found_.abandoned.empty()) {
            const Index<Block> first =
                std::ranges::min(found_.abandoned, {}, [this](Index<Block> block) { return graph_.flow[block].rank; });
            add(graph_.flow[first].first, Severity::note, "unproven",
                "from here on there are too many states to follow, so only some routes were played", too_many_hint);
        }
        report_unnamed_ends();
        record_reach();
        return std::move(report_);
    }

private:
    static constexpr const char* too_many_hint =
        "What is reported is still true. `katari test` can play the routes that matter most.";
    static constexpr const char* unknown_hint =
        "It depends on what is typed, on chance, on text that varies, on a lasting variable, or on a count with no "
        "bound.";

    Diagnostic& add(Place place, Severity severity, std::string_view code, std::string message, std::string hint) {
        return report_.diagnostics.emplace_back(Diagnostic{severity, code, story_.scenes[place.scene].file,
                                                           story_.at(place).position, std::move(message),
                                                           std::move(hint)});
    }

    /// In a story that names its endings, a scene that just runs out has most likely lost its `goto`.
    void report_unnamed_ends() {
        if (story_.endings.empty()) return;
        for (const RouteNode& node : graph_.nodes) {
            const Place place = graph_.flow[node.block].end();
            const bool runs_out = place.step + 1 == story_.scenes[place.scene].steps.size();
            if (!runs_out || node.stack != empty_call_stack || node.reached == States::none) continue;
            add(place, Severity::warning, "unnamed-end",
                fmt::format("the story ends when the scene {} runs out", code_span(story_.scope.scenes[place.scene])),
                "Add a `goto`; or, if it is meant to end here, an `end`.");
        }
    }

    /// Finds a route to one of `states` and has the director play it. Any error that this meets is reported.
    std::optional<Confirmation> confirm(Index<RouteNode> at, States states, std::size_t language,
                                        const Confirmer::Goal& goal) {
        if (states == States::none) return std::nullopt;
        ++routed_;
        if (routed_ > most_routed_faults) return std::nullopt;
        try {
            auto confirmation = confirmer_.confirm(graph_.route_to(at, states), languages_[language], goal);
            if (confirmation && language > 0) confirmation->replay.language = languages_[language].language(story_);
            if (confirmation && confirmation->error) add_error(*confirmation->error, confirmation->replay, at);
            return confirmation;
        } catch (const TooMuchWork&) {
            return std::nullopt;
        }
    }

    void add_error(Diagnostic error, const Replay& replay, Index<RouteNode> at) {
        failing_.push_back(graph_.nodes[at].block);
        for (const Index<Block> call : graph_.calls_in(graph_.nodes[at].stack)) failing_.push_back(call);
        const auto is_same = [&](const Diagnostic& other) {
            return other.code == error.code && other.file == error.file && other.position == error.position;
        };
        if (std::ranges::any_of(report_.diagnostics, is_same)) return;
        if (!replay.language.empty())
            error.message += fmt::format(", in the translation {}", code_span(replay.language));
        report_.diagnostics.emplace_back(std::move(error)).replay = replay;
    }

    void report(const Suspect& suspect) {
        const Place place = graph_.flow[graph_.nodes[suspect.at].block].end();
        const bool is_failure = suspect.kind == Suspect::Kind::failure;
        const auto passes_it = [&](const StoryState&, std::span<const Happening> happenings) {
            return !is_failure && std::ranges::any_of(happenings, [&](const Happening& each) {
                return std::holds_alternative<PassedChoice>(each) && std::get<PassedChoice>(each).place == place;
            });
        };
        const auto confirmation = confirm(suspect.at, suspect.states, suspect.language, passes_it);
        if (confirmation && confirmation->met_goal) {
            add(place, Severity::warning, "empty-choice",
                "this choice can be left with no option on offer, and is then passed over",
                "If that is not meant, give it an option with no `if` or `once`.")
                .replay = confirmation->replay;
        } else if (!confirmation || !is_failure || !is_at(*confirmation->error, place)) {
            add(place, Severity::note, "unproven",
                is_failure ? "this step might fail, but no route was found on which it does"
                           : "this choice might be left with no option, but no route was found on which it is",
                unknown_hint);
        }
    }

    /// Whether `error` comes from the step at `place`. An error in a line's interruptions is located at the line,
    /// which is the step before.
    bool is_at(const Diagnostic& error, Place place) const {
        const std::vector<Step>& steps = story_.scenes[place.scene].steps;
        return error.file == story_.scenes[place.scene].file &&
               (error.position == steps[place.step].position ||
                (place.step > 0 && error.position == steps[place.step - 1].position));
    }

    /// Reports each endless loop once. Trapped states lead only to trapped states, so following them from any node must
    /// come round to a node already passed, which is on the loop.
    void report_traps() {
        const std::vector<States> trapped = graph_.find_trapped();
        // For each node with trapped states, one node that they go on to.
        std::vector<std::optional<Index<RouteNode>>> onward(trapped.size());
        for (const RouteEdge& edge : graph_.edges) {
            if (trapped[edge.from] != States::none &&
                graph_.sets.intersect(edge.states, trapped[edge.from]) != States::none)
                onward[edge.from] = edge.to;
        }
        // For each node, the start of the walk that passed it.
        std::vector<std::optional<Index<RouteNode>>> walked_by(trapped.size());
        std::set<Index<Block>> reported;
        std::vector<Index<RouteNode>> starts;
        for (Index<RouteNode> each; each < trapped.size(); ++each) {
            if (onward[each]) starts.push_back(each);
        }
        std::stable_partition(starts.begin(), starts.end(),
                              [this](Index<RouteNode> each) { return graph_.nodes[each].is_certain; });
        for (const Index<RouteNode> first : starts) {
            Index<RouteNode> at = first;
            Index<RouteNode> last_certain = first;
            for (; !walked_by[at]; at = onward[at].value_or(at)) {
                walked_by[at] = first;
                if (graph_.nodes[at].is_certain) last_certain = at;
            }
            if (walked_by[at] != first) continue;  // It has joined an earlier walk, whose loop is reported.
            if (const Index<Block> back = closing_block(at, onward); reported.insert(back).second)
                report_trap(back, last_certain, trapped);
        }
    }

    /// The block at which to report the loop through `start`: its last `goto`, among those under the fewest calls.
    Index<Block> closing_block(Index<RouteNode> start,
                               const std::vector<std::optional<Index<RouteNode>>>& onward) const {
        const auto lateness = [this](Index<RouteNode> at) {
            const RouteNode& node = graph_.nodes[at];
            const bool is_goto = !graph_.flow.is_entrance(node.block) &&
                                 std::holds_alternative<step::Goto>(story_.at(graph_.flow[node.block].end()).action);
            return std::tuple(is_goto, limits::call_depth - graph_.depth(node.stack), graph_.flow[node.block].rank);
        };
        Index<RouteNode> latest = start;
        for (Index<RouteNode> at = onward[start].value_or(start); at != start; at = onward[at].value_or(start)) {
            if (lateness(at) > lateness(latest)) latest = at;
        }
        return graph_.nodes[latest].block;
    }

    void report_trap(Index<Block> back, Index<RouteNode> at, const std::vector<States>& trapped) {
        const auto confirmation =
            confirm(at, graph_.nodes[at].is_certain ? trapped[at] : States::none, 0,
                    [&](const StoryState& state, auto) { return graph_.contains(trapped, state); });
        if (!confirmation) {
            add(graph_.flow[back].end(), Severity::note, "unproven",
                "this loop might have no way out, but no route was found into it", unknown_hint);
        } else if (!confirmation->error) {
            add(graph_.flow[back].end(), Severity::warning, "endless-loop",
                "a player can get into this loop and never get out",
                "Give it an option or an `if` that leads on to an ending.")
                .replay = confirmation->replay;
        }
    }

    void record_reach() {
        const std::vector<Block>& blocks = graph_.flow.blocks();
        const std::vector<bool> unfollowed = graph_.flow.reachable_from(found_.abandoned);
        // What is missed because of an error, or because the work ran out, has been reported once already.
        const std::vector<bool> after_an_error = graph_.flow.reachable_from(failing_);
        std::vector<Reach> reach(blocks.size());
        for (const RouteNode& node : graph_.nodes) {
            if (node.reached != States::none)
                reach[node.block] =
                    best_reach(reach[node.block], node.is_certain ? Reach::some_route : Reach::unproven);
        }
        std::vector<std::vector<Reach>> to_report(story_.scenes.size());
        report_.steps.resize(story_.scenes.size());
        for (std::size_t block = story_.scenes.size(); block < blocks.size(); ++block) {
            const auto [scene, last] = blocks[block].end();
            const Reach at_least = unfollowed[block] ? Reach::unproven : Reach::no_route;
            const bool is_explained = unfollowed[block] || after_an_error[block];
            // Blocks are in the order of their steps, so growing each list fills in this block's steps.
            report_.steps[scene].resize(last.next(), {best_reach(reach[block], at_least), found_.layouts[block]});
            to_report[scene].resize(last.next(), is_explained ? Reach::some_route : reach[block]);
        }
        for (Diagnostic& each : report_unreached(story_, to_report)) {
            if (each.severity == Severity::note) each.hint = unknown_hint;
            report_.diagnostics.push_back(std::move(each));
        }
    }

    const Story& story_;
    std::span<const Translation> languages_;
    RouteGraph graph_;
    Exploration found_;
    Confirmer confirmer_;
    std::size_t routed_ = 0;
    std::vector<Index<Block>> failing_;  ///< The blocks where errors were confirmed, and the calls that led to them.
    RouteReport report_;
};

}  // namespace

RouteReport check_routes(const Story& story, std::span<const Translation> languages, std::size_t work) {
    KATARI_REQUIRE(!languages.empty());
    return RouteChecker(story, languages, work).check();
}

}  // namespace katari
