#include "replay/resumption.hpp"

#include <algorithm>

#include "replay/option_match.hpp"
#include "story/matching/fingerprint.hpp"
#include "story/matching/likeness.hpp"

namespace katari {
namespace {

/// How alike a line that stands in place of the saved one must be, to pass for it reworded.
constexpr double likeness_in_place = 0.6;
/// How far it must stand out from the next most like.
constexpr double least_lead = 0.1;

class Chooser {
public:
    Chooser(const RouteIndex& index, EntryNumber beginning, std::span<const Move> moves)
        : index_(index),
          story_(index.story()),
          route_(index.route()),
          beginning_(beginning),
          present_(static_cast<EntryNumber>(route_.present)),
          moves_(moves) {
        find_trusted_pairs();
        find_decisions();
    }

    Resumption choose() const {
        if (const auto same = find_saved_place()) return {Nearness::same_place, *same, *same, present_};
        const std::size_t after_shared = last_shared_ ? *last_shared_ + 1 : 0;
        const EntryNumber unused = (last_shared_ ? moves_[*last_shared_].entry : beginning_) + 1;
        std::size_t next = after_shared;
        while (next < moves_.size() && !moves_[next].is_moment()) ++next;
        const bool has_next = next < moves_.size();
        if (has_next && rejoins_at_) return {Nearness::nearby, next, after_shared, present_};
        if (!last_shared_moment_ || (has_next && moves_[next].is_decision() && !may_have_lost_its_pick(moves_[next])))
            return {Nearness::set_back, next, after_shared, unused};
        return {Nearness::set_back, *last_shared_moment_, *last_shared_moment_, moves_[*last_shared_moment_].entry};
    }

private:
    /// A pair is trusted if a neighbouring pair bears it out, or it is distinctive and in its own scene.
    void find_trusted_pairs() {
        std::optional<std::size_t> previous;
        std::uint32_t moments_unpaired = 0;
        std::vector<bool> is_trusted(moves_.size());
        for (std::size_t at = 0; at < moves_.size(); ++at) {
            const Move& move = moves_[at];
            if (!move.is_paired()) {
                moments_unpaired += move.is_moment() ? 1 : 0;
                continue;
            }
            const std::uint32_t moments_skipped =
                index_.remaining_between((previous ? moves_[*previous].entry : beginning_) + 1, move.entry).moments;
            const std::uint32_t widest_gap =
                is_in_own_scene(move) && (!previous || is_in_own_scene(moves_[*previous])) ? 2 : 0;
            const bool follows_a_rewording =
                move.kind == EntryKind::line && moments_skipped == 1 && moments_unpaired == 1;
            // The lines of a copied passage bear each other out, so only what comes before it can vouch for it.
            const bool follows_a_copy = previous && !is_trusted[*previous] && is_copied_line(moves_[*previous]);
            const bool is_near = !follows_a_copy && (follows_a_rewording ||
                                                     (moments_skipped <= widest_gap && moments_unpaired <= widest_gap));
            moments_unpaired = 0;
            is_trusted[at] = is_near || (is_in_own_scene(move) && is_distinctive(move));
            if (is_near && previous) is_trusted[*previous] = true;
            previous = at;
        }
        for (std::size_t at = 0; at < moves_.size(); ++at) {
            if (is_trusted[at]) note_trusted(at);
        }
    }

    void find_decisions() {
        for (std::size_t at = 0; at < moves_.size(); ++at) {
            if (moves_[at].option || moves_[at].answer != no_entry ||
                (moves_[at].is_decision() && moves_[at].entry < present_)) {
                after_last_decision_ = at + 1;
            } else if (moves_[at].is_decision()) {
                first_undecided_ = std::min(first_undecided_, at);
            }
        }
    }

    void note_trusted(std::size_t at) {
        const Move& move = moves_[at];
        if (move.entry == present_) {
            paired_present_ = at;
        } else if (move.entry < present_) {
            if (!may_be_still_ahead(move)) last_shared_ = at;
            if (move.is_moment()) last_shared_moment_ = at;
        } else if (!rejoins_at_ && (move.is_moment() || move.kind == EntryKind::end)) {
            rejoins_at_ = at;
        }
    }

    /// Whether an assignment that passed for an old one with another amount is just like one that had yet to run.
    bool may_be_still_ahead(const Move& move) const {
        const std::uint32_t fingerprint = story_.at(move.place).fingerprint;
        return move.kind == EntryKind::set && fingerprint != index_[move.entry].fingerprint &&
               route_.sets_ahead.contains({index_[move.entry].change()->variable, fingerprint});
    }

    /// Whether the last pick may belong to the choice of `move`, and have been used up by a new one just before it.
    bool may_have_lost_its_pick(const Move& move) const {
        const EntryNumber last = moves_[last_shared_moment_.value()].entry;
        return shares_an_option(index_, last, move.place) && !index_.is_at_another_choice(last, move.place);
    }

    bool is_distinctive(const Move& move) const {
        if (const auto* choice = std::get_if<step::Choose>(&story_.at(move.place).action))
            return sides_in_common(choice->context, index_[move.entry].pick().context) > 0;
        return move.kind == EntryKind::end || index_.between(move.entry, move.entry + 1).unique_lines > 0;
    }

    bool is_in_own_scene(const Move& move) const { return index_[move.entry].scene == move.place.scene; }

    /// Whether the scene in which the player read this line still has it, and this is another scene.
    bool is_copied_line(const Move& move) const {
        const JournalEntry& read = index_[move.entry];
        return move.kind == EntryKind::line && !is_in_own_scene(move) &&
               index_.has_line(Index<Scene>(read.scene), read.fingerprint);
    }

    std::optional<std::size_t> find_saved_place() const {
        if (paired_present_) return paired_present_;
        // A line is not the saved one if the player got to that by a decision which the replay has not made.
        const EntryNumber reached = last_shared_ ? moves_[*last_shared_].entry : beginning_;
        if (index_[present_].kind != EntryKind::line ||
            (!rejoins_at_ && index_.between(reached + 1, present_).decisions > 0))
            return std::nullopt;

        const Wording saved(route_.text);
        std::optional<std::size_t> best;
        double highest = 0;
        double next_highest = 0;
        for (std::size_t at = after_last_decision_; at < first_undecided_; ++at) {
            if (moves_[at].kind != EntryKind::line || !moves_[at].fits_saved_callers) continue;
            if (is_the_saved_line_moved(moves_[at])) return at;
            const double likeness = likeness_as_rewording(at, saved);
            next_highest = std::max(next_highest, std::min(highest, likeness));
            if (likeness > highest) best = at;
            highest = std::max(highest, likeness);
        }
        return highest >= next_highest + least_lead ? best : std::nullopt;
    }

    bool may_be_in_saved_scene(const Move& move) const {
        return index_[present_].scene == not_in_story || index_[present_].scene == move.place.scene;
    }

    bool is_the_saved_line_moved(const Move& move) const {
        if (route_.id != 0 && landmark_at(story_, site_of(story_, move.place)).id == route_.id) return true;
        const std::uint32_t fingerprint = story_.at(move.place).fingerprint;
        const bool is_in_saved_scene =
            index_[present_].scene == move.place.scene || (rejoins_at_ && may_be_in_saved_scene(move));
        return fingerprint == index_[present_].fingerprint && index_.is_unique_line(fingerprint) && is_in_saved_scene &&
               (!move.is_paired() || move.entry == present_);
    }

    /// How alike the line at `at` is to the saved one. It is 0 unless the saved line has gone from the story, and this
    /// one is new, has the same speaker and stands in its place.
    double likeness_as_rewording(std::size_t at, const Wording& saved) const {
        const Move& move = moves_[at];
        if (index_.weight_of(present_) > 0 || !index_.entries_with(index_.key_at(move.place, EntryKind::line)).empty())
            return 0;
        const auto speaker = std::get<step::Say>(story_.at(move.place).action).speaker;
        if (route_.speaker != not_in_story &&
            route_.speaker != (speaker ? static_cast<std::uint32_t>(*speaker) : narrator))
            return 0;
        if (!stands_in_saved_place(at)) return 0;
        const double likeness = saved.likeness(Wording(text_of(story_, site_of(story_, move.place))));
        return likeness >= likeness_in_place ? likeness : 0;
    }

    /// Whether the move is as far as the saved place was from the shared moment before it, or from the one after it.
    bool stands_in_saved_place(std::size_t at) const {
        const std::size_t first = last_shared_moment_ ? *last_shared_moment_ + 1 : 0;
        if (at < first || at >= rejoins_at_.value_or(moves_.size())) return false;
        // Lines between that the story still has elsewhere mean another branch, and not a rewriting.
        const auto is_rewritten_as = [&](const Stretch& then, std::size_t from, std::size_t to) {
            return then.unique_lines == 0 &&
                   then.moments == std::ranges::count_if(moves_.subspan(from, to - from), &Move::is_moment);
        };
        const EntryNumber reached = last_shared_moment_ ? moves_[*last_shared_moment_].entry : beginning_;
        const Stretch before = index_.between(reached + 1, present_);
        if ((before.moments == 0 || may_be_in_saved_scene(moves_[at])) && is_rewritten_as(before, first, at))
            return true;
        return rejoins_at_ &&
               is_rewritten_as(index_.between(present_ + 1, moves_[*rejoins_at_].entry), at + 1, *rejoins_at_);
    }

    const RouteIndex& index_;
    const Story& story_;
    const Route& route_;
    EntryNumber beginning_;
    EntryNumber present_;
    std::span<const Move> moves_;

    // Each is a position among the moves, and all but the last two are of trusted pairs.
    std::optional<std::size_t> paired_present_;
    std::optional<std::size_t> last_shared_;  ///< The last that is in the player's past.
    std::optional<std::size_t> last_shared_moment_;
    std::optional<std::size_t> rejoins_at_;  ///< The first that was still ahead of them.
    std::size_t after_last_decision_ = 0;
    std::size_t first_undecided_ = moves_.size();
};

}  // namespace

bool is_nearer(Nearness one, Nearness other) {
    return one != other && (one == Nearness::same_place || other == Nearness::set_back);
}

Resumption choose_resumption(const RouteIndex& index, EntryNumber beginning, std::span<const Move> moves) {
    return Chooser(index, beginning, moves).choose();
}

}  // namespace katari
