#pragma once

#include <deque>

#include "story/journal.hpp"

namespace katari {

/// The latest lines, choices and questions that a play-through has rested on, and the journal of its whole route.
/// Rollback, the backlog and saves all read it. Its states never change, so a copy is cheap and may go to another
/// thread.
class History {
public:
    static constexpr std::size_t depth = 1200;

    History() = default;
    /// One with no moments yet, whose route so far is `journal`.
    explicit History(Journal journal) : journal_(std::move(journal)) {}

    /// Makes `state` the present; `entries` are what led to it from the last. Whatever had been rolled back is kept
    /// only if this is its first step again.
    void record(StoryState state, std::span<const JournalEntry> entries = {});
    /// Replaces the present with `state`, which is the same moment further on. Any `entries` say what has changed it,
    /// and drop whatever had been rolled back.
    void amend(const StoryState& state, std::span<const JournalEntry> entries = {});
    /// If the journal has passed its limit, replaces the older part with a checkpoint.
    void shorten_journal(const Story& story);

    bool empty() const { return moments_.empty(); }
    std::size_t size() const { return moments_.size(); }
    std::size_t present() const { return present_; }
    const StoryState& now() const { return (*this)[present_]; }
    /// Whether nothing has been rolled back.
    bool is_at_latest() const { return present_ + 1 == moments_.size(); }
    const StoryState& operator[](std::size_t index) const { return *moments_.at(index).state; }

    const Journal& journal() const { return journal_; }
    /// How many of the journal's entries came before a moment.
    std::size_t entries_before(std::size_t index) const { return moments_.at(index).entries_before; }

    /// False for what is not there, or lies behind a `rollback: stop`.
    bool can_go_to(std::size_t index) const;
    void go_to(std::size_t index);
    /// The last moment at which there were options.
    std::optional<std::size_t> last_choice(bool counting_the_present) const;

private:
    struct Recorded {
        std::shared_ptr<const StoryState> state;
        std::size_t entries_before = 0;
    };

    void forget_future();

    std::deque<Recorded> moments_;
    std::size_t present_ = 0;
    Journal journal_;
};

/// The state that `saved` describes, with its line, options or question on screen. `before` is the moment before it,
/// whose line may stay up; it may be null. Nothing if there is no longer an option on offer. Throws `StoryError`.
std::optional<StoryState> show_again(const Story& story, StoryState saved, const StoryState* before);

}  // namespace katari
