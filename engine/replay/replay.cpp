#include "replay/replay.hpp"

#include <algorithm>
#include <functional>

#include "base/require.hpp"
#include "replay/alignment.hpp"
#include "replay/moved_sets.hpp"

namespace katari {
namespace {

/// Text is prepared for this many moments more than a history holds, so that its first page is whole.
constexpr std::size_t moments_of_lead_in = 200;

/// One attempt, with one set of variables kept.
class Replayer {
public:
    Replayer(const RouteIndex& index, const ReplayOptions& options, const std::vector<bool>& kept)
        : index_(index),
          story_(index.story()),
          route_(index.route()),
          options_(options),
          walker_(index, kept, first_state(), &entries_),
          is_disputed_(kept.size()) {}

    Replayed run() {
        std::vector<EntryNumber> beginnings;
        for (EntryNumber entry = 0; entry < route_.entries.size(); ++entry) {
            if (index_[entry].is_beginning()) beginnings.push_back(entry);
        }
        KATARI_REQUIRE(!beginnings.empty());
        const auto size = static_cast<EntryNumber>(route_.entries.size());
        for (std::size_t nth = 0; nth + 1 < beginnings.size(); ++nth)
            replay_finished(beginnings[nth], beginnings[nth + 1]);
        if (route_.saved.moment == Moment::end) {
            replay_finished(beginnings.back(), size);
            rest_at_end();
        } else {
            replay_to_present(beginnings.back(), size);
        }
        return std::move(result_);
    }

    /// By variable: whether the story's steps may give it other values than the route had, as far as this got.
    const std::vector<bool>& is_disputed() const { return is_disputed_; }

private:
    StoryState first_state() const {
        StoryState state(options_.translation, blank_state(story_));
        state.seed = state.memory.random = route_.saved.seed;
        for (std::size_t variable = 0; variable < story_.scope.initial.size(); ++variable) {
            if (!route_.was_declared[variable] || variable >= story_.first_lasting)
                state.memory.variables.set(variable, options_.memory.variables[variable]);
        }
        return state;
    }

    /// A conversation that a host has finished with. It is retraced as far as it can be, and never resumed.
    void replay_finished(EntryNumber beginning, EntryNumber end) {
        walker_.begin_at(beginning, end);
        const std::vector<Move> moves = align(index_, walker_, end);
        note_disputes(beginning, moves);
        const auto last_pair = std::find_if(moves.rbegin(), moves.rend(), std::mem_fn(&Move::is_paired));
        const auto stop = std::find_if(last_pair.base(), moves.end(), std::mem_fn(&Move::is_moment));
        try {
            for (const Move& move : std::span(moves.begin(), stop)) play(move, Pace::silent);
        } catch (const StoryError&) {
            // The values that it led to are in the journal.
        }
    }

    void rest_at_end() {
        walker_.take_saved_values(true);
        StoryState state = walker_.state();
        state.moment = Moment::end;
        state.place.step = end_index(story_.scenes[state.place.scene].steps).previous();
        state.calls = {};
        state.line.reset();
        state.ending = route_.saved.ending;
        state.memory.random = route_.saved.memory.random;
        take_profile(state);
        record(std::move(state));
    }

    void replay_to_present(EntryNumber beginning, EntryNumber end) {
        result_.has_found_its_beginning = walker_.begin_at(beginning, end);
        const std::vector<Move> moves = align(index_, walker_, end);
        note_disputes(beginning, moves);
        const Resumption resumption = choose_resumption(index_, beginning, moves);
        result_.nearness = resumption.nearness;
        result_.first_unused = resumption.first_unused;

        const std::span<const Move> past = std::span(moves).first(resumption.first_new);
        auto moments_left = static_cast<std::size_t>(std::ranges::count_if(past, &Move::is_moment));
        for (const Move& move : past) {
            play(move, moments_left > History::depth + moments_of_lead_in ? Pace::silent : Pace::hurried);
            moments_left -= move.is_moment() ? 1 : 0;
        }
        walker_.next_move();
        if (resumption.nearness == Nearness::set_back && resumption.first_new < moves.size() &&
            moves[resumption.first_new].is_paired())
            walker_.pair_with(moves[resumption.first_new].entry);
        const bool is_set_back = resumption.nearness == Nearness::set_back;
        if (!is_set_back) walker_.take_saved_values(resumption.nearness == Nearness::same_place);

        result_.moved_variables =
            find_moved_sets(index_, compare_sets(index_, past, beginning, resumption.first_unused),
                            is_set_back ? nullptr : &walker_.state());
        note_lasting_changes(compare_sets(index_, past, beginning, static_cast<EntryNumber>(route_.present)));
        rest(resumption.nearness);
    }

    void play(const Move& move, Pace pace) {
        walker_.next_move();
        if (move.is_paired()) walker_.pair_with(move.entry);
        if (move.is_moment()) show(pace);
        walker_.perform(move);
    }

    void show(Pace pace) {
        try {
            if (walker_.show(pace) && pace != Pace::silent) record(walker_.state());
        } catch (const StoryError&) {
            walker_.show(Pace::silent);  // A line that cannot be shown is only left out of the backlog.
        }
    }

    /// Runs on to the next moment. What lies before that is new to the player, so it runs as it would in play.
    void rest(Nearness nearness) {
        StoryState state = walker_.state();
        take_profile(state);
        for (const Place owed : lasting_owed_) make_lasting_change(owed, state);
        if (nearness != Nearness::set_back) state.memory.random = route_.saved.memory.random;
        const Place place = state.place;
        Director(story_, state, Pace::hurried, &entries_).resume();
        if (nearness == Nearness::same_place && state.place == place && state.moment == Moment::line) {
            state.stop = route_.saved.stop;
            state.commands_given =
                commands_holding(state.line.value().text, route_.events_given, route_.saved.commands_given);
        }
        record(std::move(state));
    }

    void record(StoryState state) {
        result_.history.record(std::move(state), entries_);
        entries_.clear();
    }

    /// A `lasting` variable has its stored value, unless it is new and has none.
    void take_profile(StoryState& state) const {
        for (std::size_t variable = story_.first_lasting; variable < story_.scope.initial.size(); ++variable) {
            const Value& stored = options_.memory.variables[variable];
            if (route_.was_declared[variable] || stored != story_.scope.initial[variable])
                state.memory.variables.set(variable, stored);
        }
        state.lasting_ahead = lasting_ahead_;
    }

    const Assignment& assignment_at(Place place) const {
        return std::get<step::Set>(story_.at(place).action).assignment;
    }

    /// Finds the `lasting` changes that the player has made and may now meet again, and those that have been moved
    /// behind them before they could be made.
    void note_lasting_changes(const SetChanges& changes) {
        for (const EntryNumber lost : changes.lost) {
            if (const std::uint64_t key = index_[lost].change()->lasting_key; key != 0) lasting_ahead_.increment(key);
        }
        for (const Place gained : changes.gained) {
            const auto& set = std::get<step::Set>(story_.at(gained).action);
            if (set.lasting_key != 0 && !lasting_ahead_.decrement(set.lasting_key) &&
                std::ranges::count(result_.moved_variables, set.assignment.variable) > 0)
                lasting_owed_.push_back(gained);
        }
    }

    void make_lasting_change(Place place, StoryState& state) const {
        StoryState there(state.translation, {.place = place, .memory = state.memory});
        Director(story_, there, Pace::silent).step();
        copy_lasting(story_, there.memory, state.memory);
    }

    void note_disputes(EntryNumber beginning, std::span<const Move> moves) {
        EntryNumber reached = beginning;
        for (const Move& move : moves) {
            const bool is_shared = move.entry < route_.present;
            if (is_shared) reached = move.entry;
            if (move.kind == EntryKind::set &&
                (!is_shared || index_[move.entry].fingerprint != story_.at(move.place).fingerprint))
                is_disputed_[assignment_at(move.place).variable] = true;
        }
        for (const EntryNumber lost : compare_sets(index_, moves, beginning, reached + 1).lost)
            is_disputed_[index_[lost].change()->variable] = true;
        for (const EntryNumber change : index_.changes(0, reached + 1)) {
            if (index_[change].kind == EntryKind::value && index_[change].flag)
                is_disputed_[index_[change].change()->variable] = true;
        }
        for (std::size_t variable = 0; variable < story_.first_lasting; ++variable) {
            if (route_.first_values[variable] != story_.scope.initial[variable]) is_disputed_[variable] = true;
        }
    }

    const RouteIndex& index_;
    const Story& story_;
    const Route& route_;
    const ReplayOptions& options_;
    JournalEntries entries_;  ///< Since the last moment recorded.
    Walker walker_;
    Counter lasting_ahead_ = route_.saved.lasting_ahead;
    std::vector<Place> lasting_owed_;
    std::vector<bool> is_disputed_;
    Replayed result_;
};

/// Which variables keep their saved values. An *earned* value is one that play has changed from the first.
enum class Keeping : std::uint8_t { earned, all, none };

std::vector<bool> variables_kept(const RouteIndex& index, Keeping keeping) {
    const Story& story = index.story();
    const Route& route = index.route();
    // Format 1 does not say which values a host gave, nor which options were picked.
    const SetSites sites = route.is_observed() ? set_sites(story) : SetSites();
    std::vector<bool> kept(story.scope.initial.size());
    for (std::size_t variable = 0; variable < story.first_lasting; ++variable) {
        if (!route.was_declared[variable]) continue;
        const Value& saved = index.value_before(variable, static_cast<EntryNumber>(route.present));
        switch (keeping) {
            case Keeping::earned: kept[variable] = route.is_observed() || saved != route.first_values[variable]; break;
            case Keeping::all: kept[variable] = true; break;
            case Keeping::none: kept[variable] = route.is_observed() && sites[variable].empty(); break;
        }
    }
    for (const std::uint32_t variable : route.moved_variables) kept[variable] = false;
    return kept;
}

struct Attempt {
    Replayed result;
    std::vector<bool> kept;
    std::vector<bool> is_disputed;

    /// Whether keeping `others` could give anything else.
    bool may_differ_from(const std::vector<bool>& others) const {
        for (std::size_t variable = 0; variable < kept.size(); ++variable) {
            if (is_disputed[variable] && kept[variable] != others[variable]) return true;
        }
        return false;
    }
};

Attempt attempt(const RouteIndex& index, const ReplayOptions& options, const std::vector<bool>& kept) {
    Replayer replayer(index, options, kept);
    Attempt made{replayer.run(), kept, replayer.is_disputed()};
    std::vector<std::uint32_t> moved = made.result.moved_variables;
    for (const std::uint32_t variable : moved) made.kept[variable] = false;
    if (made.kept != kept) made.result = Replayer(index, options, made.kept).run();
    made.result.moved_variables = std::move(moved);
    return made;
}

}  // namespace

Replayed replay(const Story& story, const Route& route, const ReplayOptions& options) {
    KATARI_REQUIRE(route.present <= route.entries.size());
    const RouteIndex index(story, route);
    if (!options.keeps_earned_values)
        return attempt(index, options, std::vector<bool>(story.scope.initial.size())).result;

    Attempt first = attempt(index, options, variables_kept(index, Keeping::earned));
    Replayed nearest = std::move(first.result);
    for (const Keeping keeping : {Keeping::all, Keeping::none}) {
        if (nearest.nearness == Nearness::same_place) break;
        const std::vector<bool> kept = variables_kept(index, keeping);
        if (!first.may_differ_from(kept)) continue;
        try {
            Replayed other = attempt(index, options, kept).result;
            const bool gets_further = other.nearness == nearest.nearness && other.first_unused > nearest.first_unused;
            if (gets_further || is_nearer(other.nearness, nearest.nearness)) nearest = std::move(other);
        } catch (const StoryError&) {
            // Those values lead to a fault, so they are no way to resume.
        }
    }
    return nearest;
}

Route join_routes(const Story& story, const History& history, const Route& old_route, EntryNumber first_unused) {
    KATARI_REQUIRE(!history.empty() && first_unused <= old_route.entries.size());
    Route joined = old_route;
    joined.entries = history.journal().entries(0, history.entries_before(history.present()));
    joined.observed.clear();
    joined.was_declared.assign(story.scope.initial.size(), true);
    joined.first_values = story.scope.initial;
    joined.saved.lasting_ahead = history.now().lasting_ahead;

    // If the decision just made was at the choice that the old route could not pass, it takes that one's place.
    const auto made =
        std::find_if(joined.entries.rbegin(), joined.entries.rend(), std::mem_fn(&JournalEntry::is_decision));
    const auto unused = old_route.entries.begin() + first_unused;
    const auto blocked = std::find_if(unused, old_route.entries.end(), std::mem_fn(&JournalEntry::is_decision));
    std::size_t first = first_unused;
    if (made != joined.entries.rend() &&
        blocked < old_route.entries.begin() + static_cast<std::ptrdiff_t>(old_route.present) &&
        made->kind == EntryKind::choice && blocked->kind == EntryKind::choice && blocked->scene == made->scene &&
        std::ranges::find_first_of(made->pick().options, blocked->pick().options) != made->pick().options.end())
        first = blocked - old_route.entries.begin() + 1;

    joined.present = joined.entries.size() + (old_route.present - first);
    for (std::size_t entry = first; entry < old_route.entries.size(); ++entry) {
        if (old_route.observed.contains(entry)) joined.observed[joined.entries.size()] = old_route.observed.at(entry);
        joined.entries.push_back(old_route.entries[entry]);
    }
    return joined;
}

}  // namespace katari
