#pragma once

#include "story/history.hpp"

namespace katari {

/// The whole of a play-through at any instant. During a transition or after the end, its state has moved on from the
/// last moment in its history.
struct Snapshot {
    Snapshot(History past, StoryState present, JournalEntries since)
        : history(std::move(past)), state(std::move(present)), unrecorded(std::move(since)) {}
    /// At the present of `past`, which must exist.
    explicit Snapshot(History past) : history(std::move(past)), state(history.now()) {}

    /// The route up to `state`.
    Journal journal() const;

    History history;
    StoryState state;
    JournalEntries unrecorded;  ///< What led from the history's present to `state`.
};

/// `snapshot` with all its text shown again in another language. Throws `StoryError`.
Snapshot translated(const Story& story, Snapshot snapshot, const Translation& translation);

}  // namespace katari
