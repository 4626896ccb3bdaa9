#pragma once

#include <optional>

#include "story/state.hpp"

namespace katari {

/// The picks and answers that a command was given, to be used in turn. Each function gives nothing once they have
/// run out, and throws `UsageError` if the next one does not fit the choice or the question.
struct Decisions {
    std::vector<std::size_t> picks;  ///< From 1; 0 lets a timed choice run out.
    std::vector<std::string> answers;
    std::size_t picks_used = 0;
    std::size_t answers_used = 0;

    std::size_t picks_left() const { return picks.size() - picks_used; }
    /// At a line with interruptions, letting it finish is one more option, the last.
    std::optional<std::size_t> take_pick(const Story& story, const StoryState& state);
    std::optional<std::string> take_answer(const Story& story, const StoryState& state);
};

}  // namespace katari
