#pragma once

#include "replay/hypothesis.hpp"

namespace katari {

/// Says which entries of a route the move at hand could be. It only rules entries out: the scores choose among the
/// rest.
class Candidates {
public:
    /// It offers no entry from `end` on.
    Candidates(const RouteIndex& index, EntryNumber end) : index_(index), story_(index.story()), end_(end) {}

    /// The first entry from the cursor on that a step can be paired with, or else `end`.
    EntryNumber next_entry(const Hypothesis& hypothesis) const;
    /// Whether `move` so plainly matches `next_entry` that no other need be tried.
    bool next_entry_is(const Hypothesis& hypothesis, const Move& move) const;

    /// For a move that needs no decision: the next few entries that say or do the same.
    std::vector<EntryNumber> entries_like(const Hypothesis& hypothesis, const Move& move, const Detour& detour) const;
    /// For a move that needs a decision: the next few decisions, the next at a choice with just these options, and the
    /// next after each removed call.
    std::vector<EntryNumber> decisions_for(const Hypothesis& hypothesis, const Move& move, const Detour& detour) const;

    /// See `Move::fits_saved_callers`.
    bool fits_saved_callers(const Walker& walker) const;

private:
    bool is_from_another_visit(const Hypothesis& hypothesis, EntryNumber entry, const Detour& detour) const;
    bool is_next_in_line(const Hypothesis& hypothesis, EntryNumber entry) const;
    bool skips_an_earlier_visit(const Hypothesis& hypothesis, const Move& move, EntryNumber entry) const;

    const RouteIndex& index_;
    const Story& story_;
    EntryNumber end_;
};

}  // namespace katari
