#include "story/history.hpp"

#include "base/limits.hpp"
#include "base/require.hpp"
#include "story/director.hpp"

namespace katari {

void History::record(StoryState state, std::span<const JournalEntry> entries) {
    auto shared = std::make_shared<const StoryState>(std::move(state));
    if (!empty() && !is_at_latest()) {
        Recorded& next = moments_[present_ + 1];
        const std::size_t first = entries_before(present_);
        if (next.state->place == shared->place && next.entries_before == first + entries.size() &&
            journal_.continues_with(first, entries)) {
            next.state = std::move(shared);
            ++present_;
            return;
        }
        forget_future();
    }
    for (const JournalEntry& entry : entries) journal_.push_back(entry);
    if (moments_.size() == depth) moments_.pop_front();
    moments_.push_back({std::move(shared), journal_.size()});
    present_ = moments_.size() - 1;
}

void History::amend(const StoryState& state, std::span<const JournalEntry> entries) {
    KATARI_REQUIRE(!empty());
    if (state != now()) moments_[present_].state = std::make_shared<const StoryState>(state);
    if (entries.empty()) return;
    forget_future();
    for (const JournalEntry& entry : entries) journal_.push_back(entry);
    moments_[present_].entries_before = journal_.size();
}

void History::forget_future() {
    moments_.resize(present_ + 1);
    journal_.truncate(entries_before(present_));
}

void History::shorten_journal(const Story& story) {
    if (journal_.weight() <= limits::journal_bytes || !is_at_latest() || now().moment == Moment::end) return;
    // First tries a checkpoint at the oldest moment, which keeps every moment for rollback. If that leaves the journal
    // more than half full, only the present is kept.
    for (const std::size_t first : {std::size_t{0}, present_}) {
        History shorter;
        shorter.record((*this)[first], checkpoint_entries(story, (*this)[first]));
        for (std::size_t next = first + 1; next <= present_; ++next)
            shorter.record((*this)[next], journal_.entries(entries_before(next - 1), entries_before(next)));
        if (first == present_ || shorter.journal_.weight() <= limits::journal_bytes / 2) {
            *this = std::move(shorter);
            return;
        }
    }
}

bool History::can_go_to(std::size_t index) const {
    return index < size() && (*this)[index].rollback_stops >= now().rollback_stops;
}

void History::go_to(std::size_t index) {
    KATARI_REQUIRE(index < size());
    present_ = index;
}

std::optional<std::size_t> History::last_choice(bool counting_the_present) const {
    for (std::size_t index = present_ + (counting_the_present ? 1 : 0); index-- > 0 && can_go_to(index);) {
        if (!(*this)[index].options.empty()) return index;
    }
    return std::nullopt;
}

std::optional<StoryState> show_again(const Story& story, StoryState saved, const StoryState* before) {
    if (saved.moment == Moment::end) return saved;
    if (before != nullptr) saved.line = before->line;
    // A line that was jumped over has no moment of its own, but still stays up during a choice.
    if (saved.line_kept && (!saved.line || saved.line->place != *saved.line_kept)) {
        StoryState at_line = saved;
        at_line.place = *saved.line_kept;
        Director(story, at_line).step();
        saved.line = std::move(at_line.line);
    }
    const SavedState unchanged = saved;
    if (!Director(story, saved).step()) return std::nullopt;
    static_cast<SavedState&>(saved) = unchanged;
    return saved;
}

}  // namespace katari
