#pragma once

#include <unordered_map>

#include "replay/set_census.hpp"
#include "story/history.hpp"

namespace katari {

/// A position among a route's entries.
using EntryNumber = std::uint32_t;
inline constexpr EntryNumber no_entry = std::numeric_limits<EntryNumber>::max();

/// Stands for the speaker of a line that has none.
inline constexpr std::uint32_t narrator = not_in_story - 1;

/// What lay in front of the player in the story that they saved in.
struct Outlook {
    /// The present moment, and then the first things that reading on would have reached, taking no option.
    JournalEntries onward;
    std::string text;      ///< Of the present line, as `remembered_text` gives it.
    std::uint64_t id = 0;  ///< Its identity, if its author gave it an `id`.
    std::string speaker;   ///< Their id; empty for narration.
};

/// `state` rests on a line, a choice or a question.
Outlook outlook_from(const Story& story, const SavedState& state);

/// A saved play-through, read against an edited story: its scenes and variables are numbered as that story has them.
struct Route {
    /// The journal, and after it `Outlook::onward`. It has a beginning.
    JournalEntries entries;
    std::size_t present = 0;  ///< The entry for the saved place. If the story had ended, it is past the last.
    std::string text;         ///< See `Outlook::text`.
    std::uint64_t id = 0;     ///< See `Outlook::id`.
    /// Of the saved line, or `narrator`; `not_in_story` if that is not known.
    std::uint32_t speaker = not_in_story;

    /// Only what no replay can work out is read from it, such as the seed and the page reached.
    SavedState saved;
    std::size_t events_given = 0;

    // What the story that was saved in had, for each of the edited story's variables.
    std::vector<bool> was_declared;
    std::vector<Value> first_values;
    std::vector<bool> was_surveyed;  ///< Whether `set_sites` and `sets_ahead` cover the variable.
    SetSites set_sites;
    SetCounts sets_ahead;  ///< The assignments that lay ahead of the saved place.
    /// The variables with an assignment that an earlier replay of this route found moved.
    std::vector<std::uint32_t> moved_variables;

    /// Format 1 kept states and no journal. A route made from one has its states here, by entry. Its values were seen
    /// and not given, its picks are mostly unknown, and it lacks every `set`.
    std::unordered_map<std::size_t, SavedState> observed;

    bool is_observed() const { return !observed.empty(); }
};

}  // namespace katari
