#include "routes/routes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "routes/explorer.hpp"
#include "routes/unreached.hpp"
#include "routes/witness.hpp"

namespace katari {
namespace {

constexpr std::size_t work_to_conclude = 40'000'000;
/// Each takes a replay of its own.
constexpr std::size_t most_routed_faults = 200;

class RouteChecker {
public:
    RouteChecker(const Story& story, std::span<const Translation> languages, std::size_t work)
        : story_(story),
          languages_(languages),
          map_(story, languages),
          found_(explore(map_, languages, work)),
          witness_(story, map_.facts.has_chance()) {}

    RouteReport check() {
        map_.sets.allow(work_to_conclude);
        for (const auto& [key, sighting] : found_.sightings) report(sighting);
        try {
            map_.sets.allow(work_to_conclude);
            const bool has_loops = std::ranges::any_of(map_.flow.blocks(), &Block::in_loop);
            if (has_loops && !found_.is_cut_short) report_traps();
        } catch (const TooMuchWork&) {
            const Block& looping = *std::ranges::find_if(map_.flow.blocks(), &Block::in_loop);
            add(looping.first, Severity::note, "unproven",
                "there are too many states to prove that every loop has a way out", too_many_hint);
        }
        if (!found_.abandoned.empty()) {
            const Index<Block> first =
                std::ranges::min(found_.abandoned, {}, [this](Index<Block> block) { return map_.flow[block].rank; });
            add(map_.flow[first].first, Severity::note, "unproven",
                "from here on there are too many states to follow, so only some routes were played", too_many_hint);
        }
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

    std::optional<Witness::Account> confirm(Index<Waypoint> at, States states, std::size_t language,
                                            const Witness::Goal& goal) {
        if (states == States::none || ++routed_ > most_routed_faults) return std::nullopt;
        try {
            auto account = witness_.confirm(map_.way_to(at, states), languages_[language], goal);
            if (account && language > 0) account->replay.language = languages_[language].language(story_);
            if (account && account->error) add_error(*account->error, account->replay, at);
            return account;
        } catch (const TooMuchWork&) {
            return std::nullopt;
        }
    }

    void add_error(Diagnostic error, const Replay& replay, Index<Waypoint> at) {
        failing_.push_back(map_.waypoints[at].block);
        for (const Index<Block> call : map_.calls_in(map_.waypoints[at].callers)) failing_.push_back(call);
        const auto is_same = [&](const Diagnostic& other) {
            return other.code == error.code && other.file == error.file && other.position == error.position;
        };
        if (std::ranges::any_of(report_.diagnostics, is_same)) return;
        if (!replay.language.empty())
            error.message += fmt::format(", in the translation {}", code_span(replay.language));
        report_.diagnostics.emplace_back(std::move(error)).replay = replay;
    }

    void report(const Sighting& sighting) {
        const Place place = map_.flow[map_.waypoints[sighting.at].block].end();
        const bool is_failure = sighting.kind == Sighting::Kind::failure;
        const auto passes_it = [&](const StoryState&, std::span<const Happening> happenings) {
            return !is_failure && std::ranges::any_of(happenings, [&](const Happening& each) {
                return std::holds_alternative<PassedChoice>(each) && std::get<PassedChoice>(each).place == place;
            });
        };
        const auto account = confirm(sighting.at, sighting.states, sighting.language, passes_it);
        if (account && account->met) {
            add(place, Severity::warning, "empty-choice",
                "this choice can be left with no option on offer, and is then passed over",
                "If that is not meant, give it an option with no `if` or `once`.")
                .replay = account->replay;
        } else if (!account || !is_failure || !is_at(*account->error, place)) {
            add(place, Severity::note, "unproven",
                is_failure ? "this step might fail, but no route was found on which it does"
                           : "this choice might be left with no option, but no route was found on which it is",
                unknown_hint);
        }
    }

    /// A line's interruptions fail at the line.
    bool is_at(const Diagnostic& error, Place place) const {
        const std::vector<Step>& steps = story_.scenes[place.scene].steps;
        return error.file == story_.scenes[place.scene].file &&
               (error.position == steps[place.step].position ||
                (place.step > 0 && error.position == steps[place.step - 1].position));
    }

    /// From each trapped waypoint, follows trapped states until they come round again, and reports each loop once.
    void report_traps() {
        const std::vector<States> trapped = map_.find_trapped();
        std::vector<std::optional<Index<Waypoint>>> onward(trapped.size());
        for (const Leg& leg : map_.legs) {
            if (trapped[leg.from] != States::none && map_.sets.intersect(leg.states, trapped[leg.from]) != States::none)
                onward[leg.from] = leg.to;
        }
        std::vector<std::size_t> walked_by(trapped.size(), trapped.size());
        std::set<Index<Block>> reported;
        std::vector<Index<Waypoint>> starts;
        for (Index<Waypoint> each; each < trapped.size(); ++each) {
            if (onward[each]) starts.push_back(each);
        }
        std::stable_partition(starts.begin(), starts.end(),
                              [this](Index<Waypoint> each) { return map_.waypoints[each].sure; });
        for (const Index<Waypoint> first : starts) {
            Index<Waypoint> at = first;
            Index<Waypoint> last_sure = first;
            for (; walked_by[at] == trapped.size(); at = onward[at].value_or(at)) {
                walked_by[at] = first;
                if (map_.waypoints[at].sure) last_sure = at;
            }
            if (walked_by[at] != first) continue;
            if (const Index<Block> back = turning_block(at, onward); reported.insert(back).second)
                report_trap(back, last_sure, trapped);
        }
    }

    /// The `goto` that closes the loop through `start`.
    Index<Block> turning_block(Index<Waypoint> start, const std::vector<std::optional<Index<Waypoint>>>& onward) const {
        const auto lateness = [this](Index<Waypoint> at) {
            const Waypoint& waypoint = map_.waypoints[at];
            const bool turns = !map_.flow.is_entrance(waypoint.block) &&
                               std::holds_alternative<step::Goto>(story_.at(map_.flow[waypoint.block].end()).action);
            return std::tuple(turns, limits::call_depth - map_.depth(waypoint.callers), map_.flow[waypoint.block].rank);
        };
        Index<Waypoint> latest = start;
        for (Index<Waypoint> at = onward[start].value_or(start); at != start; at = onward[at].value_or(start)) {
            if (lateness(at) > lateness(latest)) latest = at;
        }
        return map_.waypoints[latest].block;
    }

    void report_trap(Index<Block> back, Index<Waypoint> at, const std::vector<States>& trapped) {
        const auto account = confirm(at, map_.waypoints[at].sure ? trapped[at] : States::none, 0,
                                     [&](const StoryState& state, auto) { return map_.holds(trapped, state); });
        if (!account) {
            add(map_.flow[back].end(), Severity::note, "unproven",
                "this loop might have no way out, but no route was found into it", unknown_hint);
        } else if (!account->error) {
            add(map_.flow[back].end(), Severity::warning, "endless-loop",
                "a player can get into this loop and never get out",
                "Give it an option or an `if` that leads on to an ending.")
                .replay = account->replay;
        }
    }

    void record_reach() {
        const std::vector<Block>& blocks = map_.flow.blocks();
        const std::vector<bool> unfollowed = map_.flow.closure(found_.abandoned);
        // What is missed because of an error, or for want of time, has been reported once already.
        const std::vector<bool> after_an_error = map_.flow.closure(failing_);
        std::vector<Reach> reach(blocks.size());
        for (const Waypoint& waypoint : map_.waypoints) {
            if (waypoint.reached != States::none)
                reach[waypoint.block] =
                    std::max(reach[waypoint.block], waypoint.sure ? Reach::some_route : Reach::unproven);
        }
        std::vector<std::vector<Reach>> to_tell(story_.scenes.size());
        report_.steps.resize(story_.scenes.size());
        for (std::size_t block = story_.scenes.size(); block < blocks.size(); ++block) {
            const auto [scene, last] = blocks[block].end();
            report_.steps[scene].resize(
                last.next(),
                {std::max(reach[block], unfollowed[block] ? Reach::unproven : Reach::no_route), found_.layouts[block]});
            to_tell[scene].resize(last.next(),
                                  unfollowed[block] || after_an_error[block] ? Reach::some_route : reach[block]);
        }
        for (Diagnostic& each : report_unreached(story_, to_tell)) {
            if (each.severity == Severity::note) each.hint = unknown_hint;
            report_.diagnostics.push_back(std::move(each));
        }
    }

    const Story& story_;
    std::span<const Translation> languages_;
    RouteMap map_;
    Exploration found_;
    Witness witness_;
    std::size_t routed_ = 0;
    std::vector<Index<Block>> failing_;
    RouteReport report_;
};

}  // namespace

RouteReport check_routes(const Story& story, std::span<const Translation> languages, std::size_t work) {
    return RouteChecker(story, languages, work).check();
}

}  // namespace katari
