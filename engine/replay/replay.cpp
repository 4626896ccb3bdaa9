#include "replay/replay.hpp"

#include <algorithm>
#include <functional>

#include "replay/alignment.hpp"

namespace katari {
namespace {

/// Text is prepared for this many moments more than a history holds, so that its first page is whole.
constexpr std::size_t moments_of_lead_in = 200;

/// How many more times each assignment occurs in one list than in another, by variable and fingerprint.
using Surplus = std::map<std::pair<std::uint32_t, std::uint32_t>, int>;

void count_set(const JournalEntry& entry, int count, Surplus& surplus) {
    if (entry.kind == EntryKind::set && entry.change()->variable != not_in_story)
        surplus[{entry.change()->variable, entry.fingerprint}] += count;
}

class Replayer {
public:
    Replayer(const RouteIndex& index, const ReplayOptions& options, const std::vector<bool>& earned)
        : index_(index),
          story_(index.story()),
          route_(index.route()),
          options_(options),
          walker_(index, earned, first_state(), &entries_) {}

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

    /// The variables with an assignment that an edit has moved across the saved place.
    const std::vector<std::uint32_t>& crossed() const { return crossed_; }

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
        if (resumption.nearness != Nearness::set_back) {
            walker_.take_saved_values(resumption.nearness == Nearness::same_place);
            find_crossed_sets(beginning, past);
        }
        note_lasting_ahead(beginning, past);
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

    /// Calls `visit` with each entry of the player's past that none of the moves in `past` is paired with.
    template <class Visit>
    void for_each_unpaired(EntryNumber beginning, std::span<const Move> past, Visit visit) const {
        EntryNumber entry = beginning;
        const auto skip_to = [&](std::size_t end) {
            while (++entry < std::min(end, route_.present)) visit(index_[entry]);
        };
        for (const Move& move : past) {
            if (move.is_paired()) skip_to(move.entry);
        }
        skip_to(route_.present);
    }

    /// The `lasting` changes that the player has made and may now meet again.
    void note_lasting_ahead(EntryNumber beginning, std::span<const Move> past) {
        for_each_unpaired(beginning, past, [&](const JournalEntry& entry) {
            if (entry.kind == EntryKind::set && entry.change()->lasting_key != 0)
                lasting_ahead_.increment(entry.change()->lasting_key);
        });
        for (const Move& move : past) {
            if (move.kind == EntryKind::set && !move.is_paired())
                lasting_ahead_.decrement(std::get<step::Set>(story_.at(move.place).action).lasting_key);
        }
    }

    /// An assignment has crossed the saved place if one side of that has lost it and the other has gained it.
    void find_crossed_sets(EntryNumber beginning, std::span<const Move> past) {
        if (!route_.observed.empty()) return;
        Surplus behind;
        for_each_unpaired(beginning, past, [&](const JournalEntry& entry) { count_set(entry, -1, behind); });
        for (const Move& move : past) {
            if (move.kind != EntryKind::set || move.entry < route_.present) continue;
            const Step& step = story_.at(move.place);
            ++behind[{std::get<step::Set>(step.action).assignment.variable, step.fingerprint}];
        }
        Surplus ahead;
        for (const JournalEntry& entry : route_.sets_ahead) count_set(entry, -1, ahead);
        for (const JournalEntry& entry : sets_ahead(story_, walker_.state())) count_set(entry, 1, ahead);
        for (const auto& [set, gained] : behind) {
            if (gained != 0 && gained == -ahead[set]) crossed_.push_back(set.first);
        }
    }

    const RouteIndex& index_;
    const Story& story_;
    const Route& route_;
    const ReplayOptions& options_;
    JournalEntries entries_;  ///< Since the last moment recorded.
    Walker walker_;
    Counter lasting_ahead_ = route_.saved.lasting_ahead;
    std::vector<std::uint32_t> crossed_;
    Replayed result_;
};

}  // namespace

Replayed replay(const Story& story, const Route& route, const ReplayOptions& options) {
    const RouteIndex index(story, route);
    std::vector<bool> earned(story.scope.initial.size());
    for (std::size_t variable = 0; variable < story.first_lasting; ++variable)
        earned[variable] = options.keeps_earned_values && route.was_declared[variable];
    Replayer first(index, options, earned);
    Replayed result = first.run();
    if (std::ranges::none_of(first.crossed(), [&](std::uint32_t variable) { return earned[variable]; })) return result;

    // The saved value would have that assignment twice, or not at all.
    for (const std::uint32_t variable : first.crossed()) earned[variable] = false;
    Replayed recounted = Replayer(index, options, earned).run();
    return recounted.nearness == result.nearness ? recounted : result;
}

Route join_routes(const Story& story, const History& history, const Route& old_route, EntryNumber first_unused) {
    Route joined = old_route;
    joined.entries = history.journal().entries(0, history.entries_before(history.present()));
    joined.observed.clear();
    joined.was_declared.assign(story.scope.initial.size(), true);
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
