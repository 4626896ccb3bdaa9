#pragma once

#include "replay/route_index.hpp"
#include "story/director.hpp"

namespace katari {

/// One step of the edited story, of a kind that journals record, and how a replay takes it.
struct Move {
    Place place;
    EntryKind kind = EntryKind::line;
    EntryNumber entry = no_entry;         ///< The route's entry that it is paired with, if any.
    EntryNumber answer = no_entry;        ///< At a question, the entry whose answer is given.
    std::optional<std::uint32_t> option;  ///< The one that is taken.
    bool holds = false;                   ///< At a branch, whether its condition holds.
    bool is_passed = false;               ///< It is a choice that the player is not offered.
    bool fits_saved_callers = true;       ///< It is not in another visit to a scene than the saved place was.

    bool is_paired() const { return entry != no_entry; }
    bool is_decision() const { return !is_passed && (kind == EntryKind::choice || kind == EntryKind::question); }
    /// Whether the player would see it.
    bool is_moment() const { return kind == EntryKind::line || is_decision(); }
};

/// Plays the edited story move by move, while a cursor goes through the route. Wherever the two are paired, the
/// variables that are kept take the values that they had then, so that conditions go as they did.
/// It is cheap to copy. Each function that runs steps throws `StoryError`.
class Walker {
public:
    /// `kept` says which variables keep their saved values, and must outlive it. What it does is added to `journal`.
    Walker(const RouteIndex& index, const std::vector<bool>& kept, StoryState state, JournalEntries* journal);

    const StoryState& state() const { return state_; }
    /// The first entry that has not been paired or skipped.
    EntryNumber cursor() const { return cursor_; }
    /// A copy that keeps no journal.
    Walker fork() const;

    /// Goes to the beginning that `entry` records. False if a checkpoint has no place in the story.
    bool begin_at(EntryNumber entry, EntryNumber end);
    /// Runs on to the next step that journals record, and describes it as an unpaired move.
    Move next_move();
    /// Skips to `entry`, and takes up the values that the route had there.
    void pair_with(EntryNumber entry);
    /// Takes up the values of the saved place, and pairs nothing more. `includes_observed` is whether that covers the
    /// values that a format 1 save only observed; see `Route::observed`.
    void take_saved_values(bool includes_observed);

    /// The options that the choice or line at hand offers, by their indices.
    std::vector<std::uint32_t> options_on_offer() const;
    /// Rests on the line, choice or question at hand. False for a choice with nothing on offer.
    bool show(Pace pace);
    /// A move that is a moment must have been shown.
    void perform(const Move& move);

private:
    Director director(Pace pace = Pace::silent) { return {index_->story(), state_, pace, journal_}; }
    void take_values_before(EntryNumber end, bool includes_observed);
    void give(std::size_t variable, const Value& value, bool is_from_outside);
    void perform_set(const Move& move);

    const RouteIndex* index_;
    const std::vector<bool>* kept_;
    JournalEntries* journal_;
    StoryState state_;
    EntryNumber cursor_ = 0;
    bool has_left_route_ = false;
    /// Kept variables that may have left the route's values since the last pair.
    std::vector<std::uint32_t> disturbed_;
};

}  // namespace katari
