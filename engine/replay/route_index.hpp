#pragma once

#include <unordered_set>

#include "replay/call_index.hpp"

namespace katari {

/// What an entry and a step must share to be taken for each other.
using MatchKey = std::uint64_t;

/// What lies between two entries and is still somewhere in the story. Skipping what has been deleted costs nothing.
struct Stretch {
    float weight = 0;  ///< The evidence that is given up by skipping it.
    std::uint32_t unique_lines = 0;
    std::uint32_t decisions = 0;
    std::uint32_t moments = 0;  ///< Deleted ones too.

    bool has_distinctive_entries() const { return unique_lines + decisions > 0; }
};

/// Answers, in logarithmic time, the questions that lining a route up with an edited story asks.
class RouteIndex {
public:
    RouteIndex(const Story& story, const Route& route);

    const Story& story() const { return story_; }
    const Route& route() const { return route_; }
    const CallIndex& calls() const { return calls_; }
    const JournalEntry& operator[](EntryNumber entry) const { return route_.entries[entry]; }
    bool is_observed(EntryNumber entry) const { return route_.observed.contains(entry); }

    MatchKey key_of(const JournalEntry& entry) const;
    /// `kind` is that of the step at `place`.
    MatchKey key_at(Place place, EntryKind kind) const;

    /// Whether just one line of the story has this fingerprint.
    bool is_unique_line(std::uint32_t fingerprint) const;
    bool has_line(Index<Scene> scene, std::uint32_t fingerprint) const;
    /// How strong the evidence is when a step is paired with this entry.
    float weight_of(EntryNumber entry) const { return between(entry, entry + 1).weight; }
    /// From `first` up to `end`.
    Stretch between(EntryNumber first, EntryNumber end) const;
    /// Like `between`, but without the visits whose calls have been removed: their lines are still in the story, but
    /// play no longer passes them here.
    Stretch remaining_between(EntryNumber first, EntryNumber end) const;

    /// Each of these gives entries in order, from `first` on.
    std::span<const EntryNumber> entries_with(MatchKey key, EntryNumber first = 0) const;
    std::span<const EntryNumber> decisions(EntryNumber first) const;
    /// The entries that gave a value to a variable that the story still has.
    std::span<const EntryNumber> changes(EntryNumber first, EntryNumber end) const;
    /// The value that the route had last given `variable` before `end`, or else its first.
    const Value& value_before(std::size_t variable, EntryNumber end) const;

    /// Whether the story still has the very choice at which `decision` was made, and `place` is another.
    bool is_at_another_choice(EntryNumber decision, Place place) const;
    /// The first unique line of the route from `first` up to `end`. It looks beyond the saved place only as far as
    /// the next step that changes anything, since play that began beyond that would skip it.
    std::optional<Place> first_unique_line(EntryNumber first, EntryNumber end) const;

private:
    void index_story();
    void index_entries();
    Stretch measure(const JournalEntry& entry, bool is_observed) const;
    std::span<const std::pair<std::uint32_t, Place>> lines_with(std::uint32_t fingerprint) const;

    const Story& story_;
    const Route& route_;
    CallIndex calls_;

    std::vector<std::pair<std::uint32_t, Place>> lines_;  ///< The story's, sorted by fingerprint.
    std::vector<std::uint32_t> options_;                  ///< The fingerprints of the story's options, sorted.
    std::unordered_set<std::uint64_t> choices_;           ///< Each from its scene, its options and its context.

    std::vector<Stretch> totals_;      ///< Prefix sums: for each entry, all that is before it.
    std::vector<MatchKey> keys_;       ///< Sorted.
    std::vector<EntryNumber> by_key_;  ///< Parallel to `keys_`.
    std::vector<EntryNumber> decisions_;
    std::vector<EntryNumber> changes_;
    std::vector<std::vector<EntryNumber>> changes_by_variable_;
};

}  // namespace katari
