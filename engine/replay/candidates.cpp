#include "replay/candidates.hpp"

#include <algorithm>

#include "replay/option_match.hpp"
#include "replay/scoring.hpp"

namespace katari {
namespace {

/// Of the entries that one step could be, how many are paired with it, and how many are examined to find those.
constexpr std::size_t most_tried = 3;
constexpr std::size_t most_looked_at = 16;

}  // namespace

EntryNumber Candidates::next_entry(const Hypothesis& hypothesis) const {
    EntryNumber entry = hypothesis.walker.cursor();
    while (entry < end_ && !index_[entry].is_step()) ++entry;
    return entry;
}

bool Candidates::next_entry_is(const Hypothesis& hypothesis, const Move& move) const {
    const EntryNumber number = next_entry(hypothesis);
    if (number == end_ || move.kind == EntryKind::question || choice_at(story_, move.place) != nullptr) return false;
    const JournalEntry& entry = index_[number];
    return entry.fingerprint == story_.at(move.place).fingerprint && entry.kind == move.kind &&
           (entry.scene == move.place.scene || entry.scene == not_in_story) &&
           index_.key_of(entry) == index_.key_at(move.place, move.kind) &&
           index_.calls().difference(number, hypothesis.walker.state()) == 0;
}

std::vector<EntryNumber> Candidates::entries_like(const Hypothesis& hypothesis, const Move& move,
                                                  const Detour& detour) const {
    const EntryNumber cursor = hypothesis.walker.cursor();
    const bool is_silent = move.kind == EntryKind::set || move.kind == EntryKind::branch;
    const bool is_unique = move.kind == EntryKind::line && index_.is_unique_line(story_.at(move.place).fingerprint);
    std::vector<EntryNumber> entries;
    const std::span<const EntryNumber> same = index_.entries_with(index_.key_at(move.place, move.kind), cursor);
    for (const EntryNumber entry : same.first(std::min(same.size(), most_looked_at))) {
        if (entry >= end_) break;
        // One `love += 1` is too like another to show that anything was skipped.
        if (is_silent && index_.remaining_between(cursor, entry).has_distinctive_entries()) continue;
        if (is_from_another_visit(hypothesis, entry, detour)) continue;
        // A later turn of a loop is never taken for this one.
        if (is_unique && !entries.empty() &&
            mismatch_cost(index_, hypothesis, move, entry) >= mismatch_cost(index_, hypothesis, move, entries.back()))
            continue;
        entries.push_back(entry);
        if (entries.size() == most_tried) break;
    }
    return entries;
}

std::vector<EntryNumber> Candidates::decisions_for(const Hypothesis& hypothesis, const Move& move,
                                                   const Detour& detour) const {
    const EntryNumber cursor = hypothesis.walker.cursor();
    const std::span<const EntryNumber> next = index_.decisions(cursor);
    std::vector<EntryNumber> entries(next.begin(),
                                     next.begin() + std::min<std::ptrdiff_t>(std::ssize(next), most_tried));
    const auto add_first_of = [&](std::span<const EntryNumber> later) {
        if (!later.empty() && std::ranges::count(entries, later.front()) == 0) entries.push_back(later.front());
    };
    add_first_of(index_.entries_with(index_.key_at(move.place, EntryKind::choice),
                                     entries.empty() ? cursor : entries.back() + 1));
    for (const auto& [call, after] : index_.calls().removed_visits(cursor, end_)) add_first_of(index_.decisions(after));
    std::erase_if(entries, [&](EntryNumber entry) {
        return entry >= end_ || is_from_another_visit(hypothesis, entry, detour) ||
               skips_an_earlier_visit(hypothesis, move, entry) ||
               (index_.is_at_another_choice(entry, move.place) && !is_next_in_line(hypothesis, entry));
    });
    return entries;
}

/// A call that has nothing in common with the route's passes for it only if the story has not gone beyond that.
bool Candidates::is_from_another_visit(const Hypothesis& hypothesis, EntryNumber entry, const Detour& detour) const {
    const StoryState& state = hypothesis.walker.state();
    const CallIndex& calls = index_.calls();
    if (calls.is_from_another_visit(entry, state)) return true;
    if (!calls.has_unrelated_callers(entry, state) || calls.are_in_one_visit(hypothesis.walker.cursor() - 1, entry))
        return false;
    return detour.has_passed_unique_line || std::ranges::any_of(detour.first_lines, [&](std::uint32_t line) {
               return calls.was_called_before(entry, line);
           });
}

bool Candidates::is_next_in_line(const Hypothesis& hypothesis, EntryNumber entry) const {
    return hypothesis.unproven_from == no_entry &&
           !index_.remaining_between(hypothesis.walker.cursor(), entry).has_distinctive_entries();
}

/// Whether pairing with `entry` would skip a decision that was as likely made at this very choice. Then that one is
/// due, and if its pick can no longer be made the route ends here: a later visit's pick must not stand in for it.
bool Candidates::skips_an_earlier_visit(const Hypothesis& hypothesis, const Move& move, EntryNumber entry) const {
    const EntryNumber first = std::min(hypothesis.unproven_from, hypothesis.walker.cursor());
    const float mismatch = mismatch_cost(index_, hypothesis, move, entry);
    for (const EntryNumber earlier : index_.decisions(first)) {
        if (earlier >= entry) break;
        const bool was_made =
            earlier < hypothesis.walker.cursor() && std::ranges::count(hypothesis.decisions_skipped, earlier) == 0;
        const bool is_alike = move.kind == EntryKind::question
                                  ? index_.key_of(index_[earlier]) == index_.key_of(index_[entry])
                                  : shares_an_option(index_, earlier, move.place);
        if (!was_made && is_alike && mismatch_cost(index_, hypothesis, move, earlier) <= mismatch) return true;
    }
    return false;
}

bool Candidates::fits_saved_callers(const Walker& walker) const {
    const auto present = static_cast<EntryNumber>(index_.route().present);
    const CallIndex& calls = index_.calls();
    if (present >= end_ || calls.is_from_another_visit(present, walker.state())) return false;
    return !calls.has_unrelated_callers(present, walker.state()) ||
           calls.are_in_one_visit(walker.cursor() - 1, present);
}

}  // namespace katari
