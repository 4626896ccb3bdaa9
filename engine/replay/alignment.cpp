#include "replay/alignment.hpp"

#include <algorithm>
#include <map>

#include "replay/decisions.hpp"
#include "replay/option_match.hpp"
#include "story/fingerprint.hpp"

namespace katari {
namespace {

constexpr std::size_t column_width = 8;
/// How far below the best of its column a hypothesis may be, and how much longer one reads on once it has a pair.
constexpr float slack = 10;
/// Skipping costs enough that no single line pays for it, and little enough that three unique ones always do.
constexpr float dearest_skip = 5;
constexpr float other_scene_cost = 0.5F;
/// Small amounts, which settle ties.
constexpr float nudge = 0.125F;
/// Of the entries that one step could be.
constexpr std::size_t most_tried = 3;
constexpr std::size_t most_looked_at = 16;
constexpr std::size_t most_forks_in_a_column = 32;
constexpr std::size_t moves_beyond_last_pair = 5000;

float cost_of_skipping(const Stretch& stretch) {
    return std::min(dearest_skip, stretch.weight * 0.375F + static_cast<float>(stretch.decisions) * 1.5F);
}

struct Hypothesis {
    Walker walker;
    float score = 0;
    std::uint32_t path = 0;  ///< Its last node.
    bool is_in_step = true;  ///< Its last move was paired.
    /// Where it began to skip unique lines or decisions, if it has paired no unique line since. Until it does, it may
    /// have jumped to a look-alike, such as another day's copy of a menu.
    EntryNumber unproven_from = no_entry;
    bool has_gambled = false;  ///< It has made a decision while unproven.
    SharedList<EntryNumber> decisions_skipped;
};

class Search {
public:
    Search(const RouteIndex& index, const Walker& walker, EntryNumber end)
        : index_(index), story_(index.story()), end_(end), best_{walker.fork()} {
        for (const Scene& scene : story_.scenes) longest_walk_ += 2 * scene.steps.size();
    }

    std::vector<Move> run() {
        columns_[best_.walker.cursor()].push_back(best_);
        while (!columns_.empty()) {
            std::vector<Hypothesis> column = std::move(columns_.extract(columns_.begin()).mapped());
            prune(column);
            forks_ = 0;
            for (Hypothesis& hypothesis : column) waiting_.push_back(std::move(hypothesis));
            while (!waiting_.empty()) {
                Hypothesis next = std::move(waiting_.front());
                waiting_.pop_front();
                read_on(std::move(next));
            }
        }
        std::vector<Move> moves;
        for (std::uint32_t node = best_.path; node != 0; node = nodes_[node].parent) moves.push_back(nodes_[node].move);
        std::ranges::reverse(moves);
        if (!best_is_stuck_) add_unpaired(std::move(best_.walker), moves);
        return moves;
    }

private:
    struct Node {
        Move move;
        std::uint32_t parent = 0;
    };

    /// What one hypothesis has found while reading on.
    struct Walk {
        float weight_passed = 0;  ///< Of the route's lines among those left unpaired.
        bool has_passed_unique_line = false;
        std::vector<std::uint32_t> first_lines;  ///< The fingerprints of the first few left unpaired.
        float cheapest_pair = std::numeric_limits<float>::infinity();  ///< In weight passed and skipped.
        EntryNumber continued = no_entry;  ///< What the hypothesis spawned by the last move will pair next by itself.
    };

    static void prune(std::vector<Hypothesis>& column) {
        if (column.size() == 1) return;
        std::ranges::stable_sort(column, std::greater(), &Hypothesis::score);
        const float least = column.front().score - slack;
        std::erase_if(column, [least](const Hypothesis& each) { return each.score < least; });
        if (column.size() > column_width) column.erase(column.begin() + column_width, column.end());
    }

    void read_on(Hypothesis hypothesis) {
        try {
            run_in_step(hypothesis);
            consider(hypothesis, false);
            Walk walk;
            for (std::size_t moves = 0; moves < longest_walk_ && hypothesis.walker.cursor() < end_; ++moves) {
                Move move = hypothesis.walker.next_move();
                if (hypothesis.is_in_step && next_entry_is(hypothesis, move))
                    return pair(std::move(hypothesis), move, next_entry(hypothesis));
                const bool was_decided = spawn_pairs(hypothesis, move, walk);
                if (walk.weight_passed > walk.cheapest_pair + slack) return;
                if (!can_leave_unpaired(hypothesis, move, was_decided, walk)) return;
                take(hypothesis, move);
            }
        } catch (const StoryError&) {
            // The edited story fails on this way, so it goes no further.
        }
    }

    /// The fast path: while nothing else is waiting, an agreeing step is paired on the spot.
    void run_in_step(Hypothesis& hypothesis) {
        while (hypothesis.is_in_step && waiting_.empty() && hypothesis.walker.cursor() < index_.route().present) {
            const EntryNumber entry = next_entry(hypothesis);
            if (!columns_.empty() && columns_.begin()->first <= entry + 1) return;
            // A fault must not cost the pairs made so far.
            try {
                Move move = hypothesis.walker.next_move();
                if (!next_entry_is(hypothesis, move) || move.kind == EntryKind::end) return;
                add_pair(hypothesis, move, entry);
                take(hypothesis, move);
            } catch (const StoryError&) {
                consider(hypothesis, true);
                throw;
            }
        }
    }

    EntryNumber next_entry(const Hypothesis& hypothesis) const {
        EntryNumber entry = hypothesis.walker.cursor();
        while (entry < end_ && !index_[entry].is_step()) ++entry;
        return entry;
    }

    /// Whether `move` is so plainly the next entry that nothing else need be tried.
    bool next_entry_is(const Hypothesis& hypothesis, const Move& move) const {
        const EntryNumber number = next_entry(hypothesis);
        if (number == end_ || move.kind == EntryKind::question || choice_at(story_, move.place) != nullptr)
            return false;
        const JournalEntry& entry = index_[number];
        return entry.fingerprint == story_.at(move.place).fingerprint && entry.kind == move.kind &&
               (entry.scene == move.place.scene || entry.scene == not_in_story) &&
               index_.key_of(entry) == index_.key_at(move.place, move.kind) &&
               index_.calls().difference(number, hypothesis.walker.state()) == 0;
    }

    /// Gives whether any of them was a decision.
    bool spawn_pairs(const Hypothesis& hypothesis, const Move& move, Walk& walk) {
        const EntryNumber continued = std::exchange(walk.continued, no_entry);
        const auto spawn = [&](const Move& paired, EntryNumber entry) {
            const float skipped = index_.between(hypothesis.walker.cursor(), entry).weight;
            if (index_[entry].is_moment())
                walk.cheapest_pair = std::min(walk.cheapest_pair, walk.weight_passed + skipped);
            if (walk.continued == no_entry) walk.continued = entry + 1;
            if (entry != continued || paired.is_decision()) pair(hypothesis, paired, entry);
        };
        if (!move.is_decision()) {
            for (const EntryNumber entry : entries_like(hypothesis, move, walk)) {
                spawn(move, entry);
                if (index_.is_observed(entry)) spawn_interruptions(hypothesis, move, entry);
            }
        }
        if (move.kind != EntryKind::question && choice_at(story_, move.place) == nullptr) return false;
        bool was_decided = false;
        for (const EntryNumber entry : decisions_for(hypothesis, move, walk)) {
            for (const Move& decided : moves_deciding_as(index_, entry, hypothesis.walker, move)) {
                walk.continued = no_entry;
                pair(hypothesis, decided, entry);
                was_decided = true;
            }
        }
        return was_decided;
    }

    /// Format 1 does not say whether a line was heard out.
    void spawn_interruptions(const Hypothesis& hypothesis, Move move, EntryNumber entry) {
        if (choice_at(story_, move.place) == nullptr || entry >= index_.route().present) return;
        for (const std::uint32_t option : hypothesis.walker.options_on_offer()) {
            move.option = option;
            pair(hypothesis, move, entry);
        }
    }

    std::vector<EntryNumber> entries_like(const Hypothesis& hypothesis, const Move& move, const Walk& walk) const {
        const EntryNumber cursor = hypothesis.walker.cursor();
        const bool is_silent = move.kind == EntryKind::set || move.kind == EntryKind::branch;
        const bool is_unique = move.kind == EntryKind::line && index_.is_unique_line(story_.at(move.place).fingerprint);
        std::vector<EntryNumber> entries;
        const std::span<const EntryNumber> same = index_.entries_with(index_.key_at(move.place, move.kind), cursor);
        for (const EntryNumber entry : same.first(std::min(same.size(), most_looked_at))) {
            // One `love += 1` is too like another to show that anything was skipped.
            if (entry >= end_) break;
            if (is_silent && index_.left_between(cursor, entry).holds_landmarks()) continue;
            if (is_from_another_visit(hypothesis, entry, walk)) continue;
            // A later turn of a loop is never taken for this one.
            if (is_unique && !entries.empty() &&
                misfit_of(hypothesis, move, entry) >= misfit_of(hypothesis, move, entries.back()))
                continue;
            entries.push_back(entry);
            if (entries.size() == most_tried) break;
        }
        return entries;
    }

    /// The next few decisions, the next at a choice with just these options, and the next after each removed call.
    std::vector<EntryNumber> decisions_for(const Hypothesis& hypothesis, const Move& move, const Walk& walk) const {
        const EntryNumber cursor = hypothesis.walker.cursor();
        const std::span<const EntryNumber> next = index_.decisions(cursor);
        std::vector<EntryNumber> entries(next.begin(),
                                         next.begin() + std::min<std::ptrdiff_t>(std::ssize(next), most_tried));
        const auto add_first_of = [&](std::span<const EntryNumber> later) {
            if (!later.empty() && std::ranges::count(entries, later.front()) == 0) entries.push_back(later.front());
        };
        add_first_of(index_.entries_with(index_.key_at(move.place, EntryKind::choice),
                                         entries.empty() ? cursor : entries.back() + 1));
        for (const auto& [call, after] : index_.calls().removed_visits(cursor, end_))
            add_first_of(index_.decisions(after));
        std::erase_if(entries, [&](EntryNumber entry) {
            return entry >= end_ || is_from_another_visit(hypothesis, entry, walk) ||
                   skips_an_earlier_visit(hypothesis, move, entry) ||
                   (index_.is_at_another_choice(entry, move.place) && !is_next_in_line(hypothesis, entry));
        });
        return entries;
    }

    /// A call that has nothing in common with the route's passes for it only if the story has not gone beyond that.
    bool is_from_another_visit(const Hypothesis& hypothesis, EntryNumber entry, const Walk& walk) const {
        const StoryState& state = hypothesis.walker.state();
        const CallIndex& calls = index_.calls();
        if (calls.is_from_another_visit(entry, state)) return true;
        if (!calls.has_unrelated_callers(entry, state) || calls.are_in_one_visit(hypothesis.walker.cursor() - 1, entry))
            return false;
        return walk.has_passed_unique_line || std::ranges::any_of(walk.first_lines, [&](std::uint32_t line) {
                   return calls.was_called_before(entry, line);
               });
    }

    bool is_next_in_line(const Hypothesis& hypothesis, EntryNumber entry) const {
        return hypothesis.unproven_from == no_entry &&
               !index_.left_between(hypothesis.walker.cursor(), entry).holds_landmarks();
    }

    /// Whether pairing with `entry` would skip a decision that was as likely made at this very choice. Then that one is
    /// due, and if its pick can no longer be made the route ends here: a later visit's pick must not stand in for it.
    bool skips_an_earlier_visit(const Hypothesis& hypothesis, const Move& move, EntryNumber entry) const {
        const EntryNumber first = std::min(hypothesis.unproven_from, hypothesis.walker.cursor());
        const float misfit = misfit_of(hypothesis, move, entry);
        for (const EntryNumber earlier : index_.decisions(first)) {
            if (earlier >= entry) break;
            const bool was_made =
                earlier < hypothesis.walker.cursor() && std::ranges::count(hypothesis.decisions_skipped, earlier) == 0;
            const bool is_alike = move.kind == EntryKind::question
                                      ? index_.key_of(index_[earlier]) == index_.key_of(index_[entry])
                                      : shares_an_option(index_, earlier, move.place);
            if (!was_made && is_alike && misfit_of(hypothesis, move, earlier) <= misfit) return true;
        }
        return false;
    }

    /// How much the surroundings of `move` differ from those that `number` had. It is less than any line's weight.
    float misfit_of(const Hypothesis& hypothesis, const Move& move, EntryNumber number) const {
        const JournalEntry& entry = index_[number];
        const Step& step = story_.at(move.place);
        float misfit = 2 * nudge * index_.calls().difference(number, hypothesis.walker.state());
        if (entry.scene != not_in_story && entry.scene != move.place.scene)
            misfit += entry.is_moment() ? other_scene_cost : nudge;
        if (entry.fingerprint != step.fingerprint) misfit += nudge;
        if (const auto* choice = std::get_if<step::Choose>(&step.action);
            choice != nullptr && entry.kind == EntryKind::choice)
            misfit += nudge * static_cast<float>(2 - sides_in_common(choice->context, entry.pick().context));
        return misfit;
    }

    /// Fills in how `move` goes if it is left unpaired.
    bool can_leave_unpaired(Hypothesis& hypothesis, Move& move, bool was_decided, Walk& walk) {
        switch (move.kind) {
            case EntryKind::line: {
                if (walk.first_lines.size() < most_looked_at)
                    walk.first_lines.push_back(story_.at(move.place).fingerprint);
                move.fits_saved_callers = fits_saved_callers(hypothesis.walker);
                if (index_.entries_with(index_.key_at(move.place, move.kind)).empty()) return true;
                const bool is_unique = index_.is_unique_line(story_.at(move.place).fingerprint);
                walk.weight_passed += is_unique ? 2 : 1;
                if (is_unique && hypothesis.walker.state().calls.empty()) walk.has_passed_unique_line = true;
                // The route has this line somewhere else, so the gamble was on the wrong menu.
                return !(is_unique && hypothesis.has_gambled);
            }
            case EntryKind::branch: fork_at_branch(hypothesis, move); return true;
            case EntryKind::set: return true;
            case EntryKind::choice:
                move.is_passed = may_be_passed(index_, hypothesis.walker);
                return move.is_passed || (!was_decided && decide_out_of_order(hypothesis, move));
            case EntryKind::question: return !was_decided && decide_out_of_order(hypothesis, move);
            case EntryKind::end:
            case EntryKind::call:
            case EntryKind::start:
            case EntryKind::checkpoint:
            case EntryKind::value: break;
        }
        return false;
    }

    bool fits_saved_callers(const Walker& walker) const {
        const auto present = static_cast<EntryNumber>(index_.route().present);
        const CallIndex& calls = index_.calls();
        if (present >= end_ || calls.is_from_another_visit(present, walker.state())) return false;
        return !calls.has_unrelated_callers(present, walker.state()) ||
               calls.are_in_one_visit(walker.cursor() - 1, present);
    }

    /// Chance could have gone either way at a condition that the route does not have, so both are tried.
    void fork_at_branch(const Hypothesis& hypothesis, Move& move) {
        move.holds = holds_now(hypothesis.walker);
        if (++forks_ > most_forks_in_a_column) return;
        Hypothesis other = hypothesis;
        Move opposite = move;
        opposite.holds = !move.holds;
        other.score -= nudge;
        take(other, opposite);
        waiting_.push_back(std::move(other));
    }

    bool holds_now(const Walker& walker) const {
        StoryState state = walker.state();
        Director(story_, state, Pace::silent).step();
        return state.place.step == walker.state().place.step.next();
    }

    /// Where two passages have changed places, the decisions of the one that was skipped are needed afterwards.
    bool decide_out_of_order(Hypothesis& hypothesis, Move& move) const {
        if (hypothesis.unproven_from != no_entry || hypothesis.path == 0) return false;
        const std::uint32_t step_before = story_.at(nodes_[hypothesis.path].move.place).fingerprint;
        for (std::size_t nth = 0; nth < hypothesis.decisions_skipped.size(); ++nth) {
            const EntryNumber entry = hypothesis.decisions_skipped[nth];
            if (index_[entry].fingerprint != story_.at(move.place).fingerprint ||
                index_[entry].scene != move.place.scene || index_[entry - 1].fingerprint != step_before)
                continue;
            const std::vector<Move> moves = moves_deciding_as(index_, entry, hypothesis.walker, move);
            if (moves.empty() || index_.is_observed(entry)) return false;
            move = moves.front();
            hypothesis.decisions_skipped.splice(nth, 1);
            return true;
        }
        return false;
    }

    void pair(Hypothesis hypothesis, Move move, EntryNumber entry) {
        add_pair(hypothesis, move, entry);
        try {
            if (move.kind != EntryKind::end) {
                take(hypothesis, move);
                return enqueue(std::move(hypothesis));
            }
        } catch (const StoryError&) {
            // The pair still counts, though nothing can follow it.
        }
        if (hypothesis.path == 0 || nodes_[hypothesis.path].move.entry != entry) extend_path(hypothesis, move);
        consider(hypothesis, true);
    }

    void add_pair(Hypothesis& hypothesis, Move& move, EntryNumber number) const {
        constexpr std::size_t most_skipped_decisions = 500;
        const JournalEntry& entry = index_[number];
        const EntryNumber cursor = hypothesis.walker.cursor();
        const Stretch skipped = index_.between(cursor, number);
        hypothesis.score +=
            std::max(index_.weight_of(number), 1.F / 2) - cost_of_skipping(index_.left_between(cursor, number));
        hypothesis.score -= misfit_of(hypothesis, move, number);
        if (!index_.route().observed.empty()) hypothesis.score -= disagreement(hypothesis.walker.state(), number);

        if (index_.left_between(cursor, number).holds_landmarks())
            hypothesis.unproven_from = std::min(hypothesis.unproven_from, cursor);
        if (skipped.decisions > 0) {
            std::vector<EntryNumber> decisions;
            for (const EntryNumber decision : index_.decisions(cursor)) {
                if (decision >= number ||
                    decisions.size() + hypothesis.decisions_skipped.size() >= most_skipped_decisions)
                    break;
                decisions.push_back(decision);
            }
            hypothesis.decisions_skipped.splice(hypothesis.decisions_skipped.size(), 0, std::move(decisions));
        }
        if (index_.between(number, number + 1).unique_lines > 0 || number >= index_.route().present) {
            hypothesis.unproven_from = no_entry;
            hypothesis.has_gambled = false;
        }
        if (entry.is_decision() && hypothesis.unproven_from != no_entry) hypothesis.has_gambled = true;

        move.entry = number;
        move.holds = entry.flag;
        hypothesis.walker.pair_with(number);
    }

    /// Tells apart the options that format 1 did not record, by what they did to the state.
    float disagreement(const SavedState& state, EntryNumber entry) const {
        const auto observed = index_.route().observed.find(entry);
        if (observed == index_.route().observed.end()) return 0;
        const SavedState& seen = observed->second;
        int differences = int{state.scenery != seen.scenery} + int{state.memory.visits != seen.memory.visits} +
                          int{state.memory.picked != seen.memory.picked} +
                          int{state.spent_options != seen.spent_options};
        state.memory.variables.for_each_difference(seen.memory.variables, [&](std::size_t variable) {
            if (variable < story_.first_lasting && index_.route().was_declared[variable]) ++differences;
        });
        constexpr int most_counted = 6;
        return nudge / 2 * static_cast<float>(std::min(differences, most_counted));
    }

    void take(Hypothesis& hypothesis, const Move& move) {
        extend_path(hypothesis, move);
        hypothesis.is_in_step = move.is_paired();
        if (move.is_moment()) hypothesis.walker.show(Pace::silent);
        hypothesis.walker.perform(move);
    }

    void extend_path(Hypothesis& hypothesis, const Move& move) {
        nodes_.push_back({move, hypothesis.path});
        hypothesis.path = static_cast<std::uint32_t>(nodes_.size() - 1);
    }

    void enqueue(Hypothesis hypothesis) {
        std::vector<Hypothesis>& column = columns_[hypothesis.walker.cursor()];
        const StoryState& state = hypothesis.walker.state();
        const auto twin = std::ranges::find_if(column, [&](const Hypothesis& other) {
            return other.walker.state().place == state.place && other.walker.state().calls == state.calls;
        });
        if (twin == column.end()) {
            column.push_back(std::move(hypothesis));
        } else if (hypothesis.score > twin->score) {
            *twin = std::move(hypothesis);
        }
    }

    /// `is_stuck` if it cannot go on from its last move.
    void consider(const Hypothesis& hypothesis, bool is_stuck) {
        if (hypothesis.score <= best_.score || hypothesis.has_gambled) return;
        best_ = hypothesis;
        best_is_stuck_ = is_stuck;
    }

    void add_unpaired(Walker walker, std::vector<Move>& moves) const {
        try {
            for (std::size_t count = 0; count < moves_beyond_last_pair; ++count) {
                Move& move = moves.emplace_back(walker.next_move());
                move.fits_saved_callers = fits_saved_callers(walker);
                move.is_passed = move.kind == EntryKind::choice && walker.options_on_offer().empty();
                if (move.is_decision() || move.kind == EntryKind::end) return;
                if (move.kind == EntryKind::branch) move.holds = holds_now(walker);
                if (move.is_moment()) walker.show(Pace::silent);
                walker.perform(move);
            }
        } catch (const StoryError&) {
            // The player meets it by reading on.
        }
    }

    const RouteIndex& index_;
    const Story& story_;
    EntryNumber end_;
    std::size_t longest_walk_ = 1000;  ///< Past this, unpaired steps are going round a loop.

    std::vector<Node> nodes_ =
        std::vector<Node>(1);  ///< The paths of all hypotheses, as a tree. The first is its root.
    std::map<EntryNumber, std::vector<Hypothesis>> columns_;
    std::deque<Hypothesis> waiting_;  ///< Of the column at hand.
    std::size_t forks_ = 0;
    Hypothesis best_;
    bool best_is_stuck_ = false;
};

}  // namespace

std::vector<Move> align(const RouteIndex& index, const Walker& walker, EntryNumber end) {
    return Search(index, walker, end).run();
}

}  // namespace katari
