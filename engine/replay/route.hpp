#pragma once

#include <unordered_map>

#include "story/history.hpp"

namespace katari {

/// A position among a route's entries.
using EntryNumber = std::uint32_t;
inline constexpr EntryNumber no_entry = std::numeric_limits<EntryNumber>::max();

/// What lay in front of the player in the story that they saved in.
struct Outlook {
    /// The present moment, and then the first things that reading on would have reached, taking no option.
    JournalEntries onward;
    /// The assignments that were still to come, much further on, by which one that an edit has moved is known.
    JournalEntries sets;
    std::string text;      ///< Of the present line, as `remembered_text` gives it.
    std::uint64_t id = 0;  ///< Its identity, if its author gave it an `id`.
};

/// `state` rests on a line, a choice or a question.
Outlook outlook_from(const Story& story, const SavedState& state);

/// Just the `sets` of an outlook, from any step.
JournalEntries sets_ahead(const Story& story, const SavedState& state);

/// A saved play-through, read against an edited story: its scenes and variables are numbered as that story has them.
struct Route {
    /// The journal, and after it `Outlook::onward`. It has a beginning.
    JournalEntries entries;
    std::size_t present = 0;  ///< The entry for the saved place. If the story had ended, it is past the last.
    JournalEntries sets_ahead;
    std::string text;
    std::uint64_t id = 0;

    /// Only what no replay can work out is read from it, such as the seed and the page reached.
    SavedState saved;
    std::size_t events_given = 0;
    std::vector<bool> was_declared;  ///< For each of the edited story's variables.

    /// Format 1 kept states and no journal. A route made from one has its states here, by entry. Its values were seen
    /// and not given, its picks are mostly unknown, and it lacks every `set`.
    std::unordered_map<std::size_t, SavedState> observed;
};

}  // namespace katari
