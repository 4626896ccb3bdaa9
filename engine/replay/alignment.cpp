#include "replay/alignment.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "replay/candidates.hpp"
#include "replay/decisions.hpp"
#include "replay/scoring.hpp"

namespace katari {
namespace {

/// The beam width: how many hypotheses of one column go on.
constexpr std::size_t column_width = 8;
/// How far below the best of its column a hypothesis may be, and how much longer one reads on once it has a pair.
constexpr float slack = 10;
constexpr std::size_t most_first_lines = 16;
constexpr std::size_t most_forks_in_a_column = 32;
constexpr std::size_t moves_beyond_last_pair = 5000;

class Search {
public:
    Search(const RouteIndex& index, const Walker& walker, EntryNumber end)
        : index_(index), story_(index.story()), end_(end), candidates_(index, end), best_{walker.fork()} {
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

    static void prune(std::vector<Hypothesis>& column) {
        if (column.size() == 1) return;
        std::ranges::stable_sort(column, std::greater(), &Hypothesis::score);
        const float least = column.front().score - slack;
        std::erase_if(column, [least](const Hypothesis& each) { return each.score < least; });
        if (column.size() > column_width) column.erase(column.begin() + column_width, column.end());
    }

    /// Takes a hypothesis on from its last pair. Each pair that it could make goes to a later column as a copy, while
    /// it goes on unpaired itself, until it is stopped or no further pair could compete with those.
    void read_on(Hypothesis hypothesis) {
        try {
            run_in_step(hypothesis);
            consider(hypothesis, false);
            Detour detour;
            for (std::size_t moves = 0; moves < longest_walk_ && hypothesis.walker.cursor() < end_; ++moves) {
                Move move = hypothesis.walker.next_move();
                if (hypothesis.is_in_step && candidates_.next_entry_is(hypothesis, move)) {
                    const EntryNumber entry = candidates_.next_entry(hypothesis);
                    pair(std::move(hypothesis), move, entry);
                    return;
                }
                const bool was_decided = spawn_pairs(hypothesis, move, detour);
                if (detour.weight_passed > detour.cheapest_pair + slack) return;
                if (!can_leave_unpaired(hypothesis, move, was_decided, detour)) return;
                take(hypothesis, move);
            }
        } catch (const StoryError&) {
            // The edited story fails on this way, so it goes no further.
        }
    }

    /// The fast path: while nothing else is waiting, an agreeing step is paired on the spot.
    void run_in_step(Hypothesis& hypothesis) {
        while (hypothesis.is_in_step && waiting_.empty() && hypothesis.walker.cursor() < index_.route().present) {
            const EntryNumber entry = candidates_.next_entry(hypothesis);
            if (!columns_.empty() && columns_.begin()->first <= entry + 1) return;
            // A fault must not cost the pairs made so far.
            try {
                Move move = hypothesis.walker.next_move();
                if (!candidates_.next_entry_is(hypothesis, move) || move.kind == EntryKind::end) return;
                add_pair(index_, hypothesis, move, entry);
                take(hypothesis, move);
            } catch (const StoryError&) {
                consider(hypothesis, true);
                throw;
            }
        }
    }

    /// Pairs a copy of the hypothesis with each entry that `move` could be. Gives whether any was a decision.
    bool spawn_pairs(const Hypothesis& hypothesis, const Move& move, Detour& detour) {
        const EntryNumber continued = std::exchange(detour.continued, no_entry);
        const auto spawn = [&](const Move& paired, EntryNumber entry) {
            const float skipped = index_.between(hypothesis.walker.cursor(), entry).weight;
            if (index_[entry].is_moment())
                detour.cheapest_pair = std::min(detour.cheapest_pair, detour.weight_passed + skipped);
            if (detour.continued == no_entry) detour.continued = entry + 1;
            if (entry != continued || paired.is_decision()) pair(hypothesis, paired, entry);
        };
        if (!move.is_decision()) {
            for (const EntryNumber entry : candidates_.entries_like(hypothesis, move, detour)) {
                spawn(move, entry);
                if (index_.is_observed(entry)) spawn_interruptions(hypothesis, move, entry);
            }
        }
        if (move.kind != EntryKind::question && choice_at(story_, move.place) == nullptr) return false;
        bool was_decided = false;
        for (const EntryNumber entry : candidates_.decisions_for(hypothesis, move, detour)) {
            for (const Move& decided : moves_deciding_as(index_, entry, hypothesis.walker, move)) {
                detour.continued = no_entry;
                pair(hypothesis, decided, entry);
                was_decided = true;
            }
        }
        return was_decided;
    }

    /// Format 1 does not say whether a line was heard out, so each of its interruptions is tried too.
    void spawn_interruptions(const Hypothesis& hypothesis, Move move, EntryNumber entry) {
        if (choice_at(story_, move.place) == nullptr || entry >= index_.route().present) return;
        for (const std::uint32_t option : hypothesis.walker.options_on_offer()) {
            move.option = option;
            pair(hypothesis, move, entry);
        }
    }

    /// Fills in how `move` goes if it is left unpaired. False if the hypothesis ends here: at an end, or at a decision
    /// that it has no answer for or that its copies have made.
    bool can_leave_unpaired(Hypothesis& hypothesis, Move& move, bool was_decided, Detour& detour) {
        switch (move.kind) {
            case EntryKind::line: {
                if (detour.first_lines.size() < most_first_lines)
                    detour.first_lines.push_back(story_.at(move.place).fingerprint);
                move.fits_saved_callers = candidates_.fits_saved_callers(hypothesis.walker);
                if (index_.entries_with(index_.key_at(move.place, move.kind)).empty()) return true;
                const bool is_unique = index_.is_unique_line(story_.at(move.place).fingerprint);
                detour.weight_passed += is_unique ? 2 : 1;
                if (is_unique && hypothesis.walker.state().calls.empty()) detour.has_passed_unique_line = true;
                // The route has this line somewhere else, so the unproven decision was made at the wrong menu.
                return !(is_unique && hypothesis.has_unproven_decision);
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

    /// Chance could have gone either way at a condition that the route does not have, so both are tried.
    void fork_at_branch(const Hypothesis& hypothesis, Move& move) {
        move.holds = holds_now(hypothesis.walker);
        if (++forks_ > most_forks_in_a_column) return;
        Hypothesis other = hypothesis;
        Move opposite = move;
        opposite.holds = !move.holds;
        other.score -= tie_breaker;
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

    /// Pairs and performs `move`, and leaves the hypothesis to wait in its new column.
    void pair(Hypothesis hypothesis, Move move, EntryNumber entry) {
        add_pair(index_, hypothesis, move, entry);
        try {
            if (move.kind != EntryKind::end) {
                take(hypothesis, move);
                enqueue(std::move(hypothesis));
                return;
            }
        } catch (const StoryError&) {
            // The pair still counts, though nothing can follow it.
        }
        if (hypothesis.path == 0 || nodes_[hypothesis.path].move.entry != entry) extend_path(hypothesis, move);
        consider(hypothesis, true);
    }

    /// Adds `move` to the path, and performs it.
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

    /// Two at the same place in both story and route have the same future, so only the better is kept.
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

    /// Remembers the hypothesis if it is the best so far. `is_stuck` if it cannot go on from its last move.
    void consider(const Hypothesis& hypothesis, bool is_stuck) {
        if (hypothesis.score <= best_.score || hypothesis.has_unproven_decision) return;
        best_ = hypothesis;
        best_is_stuck_ = is_stuck;
    }

    /// Reads on from the last pair as far as the next decision, since the saved place may lie there reworded.
    void add_unpaired(Walker walker, std::vector<Move>& moves) const {
        try {
            for (std::size_t count = 0; count < moves_beyond_last_pair; ++count) {
                Move& move = moves.emplace_back(walker.next_move());
                move.fits_saved_callers = candidates_.fits_saved_callers(walker);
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
    Candidates candidates_;
    std::size_t longest_walk_ = 1000;  ///< Past this, unpaired steps are going round a loop.

    /// The paths of all hypotheses, as a tree. The first is its root.
    std::vector<Node> nodes_ = std::vector<Node>(1);
    std::map<EntryNumber, std::vector<Hypothesis>> columns_;  ///< By their cursors.
    std::deque<Hypothesis> waiting_;                          ///< Of the column at hand.
    std::size_t forks_ = 0;
    Hypothesis best_;
    bool best_is_stuck_ = false;
};

}  // namespace

std::vector<Move> align(const RouteIndex& index, const Walker& walker, EntryNumber end) {
    return Search(index, walker, end).run();
}

}  // namespace katari
