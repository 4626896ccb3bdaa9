// The part of `Playthrough` that keeps its history, and goes back to it.

#include <utility>

#include "base/require.hpp"
#include "playback/playthrough.hpp"

namespace katari {

void Playthrough::resume(Snapshot snapshot, Seconds now) {
    history_ = std::move(snapshot.history);
    state_ = std::move(snapshot.state);
    unrecorded_ = std::move(snapshot.unrecorded);
    restore(state_.stop, state_.commands_given, now);
}

bool Playthrough::go_to(std::size_t moment, Seconds now) {
    if (!history_.can_go_to(moment) || history_[moment].rollback_stops < state_.rollback_stops) return false;
    Counter lasting_ahead = lasting_ahead_at(moment);
    const Memory memory = std::move(state_.memory);
    history_.go_to(moment);
    state_ = history_[moment];
    unrecorded_.clear();
    copy_lasting(story_, memory, state_.memory);
    state_.lasting_ahead = std::move(lasting_ahead);
    history_.amend(state_);
    restore(all, all, now);
    return true;
}

/// The `lasting` changes that will have been made, and not yet reached, once play is at `moment`.
Counter Playthrough::lasting_ahead_at(std::size_t moment) const {
    Counter ahead = state_.lasting_ahead;
    const auto key_of = [](const JournalEntry& entry) {
        return entry.change() != nullptr ? entry.change()->lasting_key : 0;
    };
    for (const JournalEntry& entry : unrecorded_) {
        if (key_of(entry) != 0) ahead.increment(key_of(entry));
    }
    const std::size_t here = history_.entries_before(history_.present());
    const std::size_t there = history_.entries_before(moment);
    for (std::size_t index = std::min(here, there); index < std::max(here, there); ++index) {
        const std::uint64_t key = key_of(history_.journal()[index]);
        if (key != 0 && there < here) ahead.increment(key);
        if (key != 0 && there > here) ahead.decrement(key);
    }
    return ahead;
}

const History& Playthrough::history() {
    if (history_.empty()) return history_;
    if (!unrecorded_.empty()) {
        // Play has left the present. A save will go back to it, and must not make the same `lasting` changes again.
        StoryState present = history_.now();
        copy_lasting(story_, state_.memory, present.memory);
        present.lasting_ahead = lasting_ahead_at(history_.present());
        history_.amend(present);
    } else if (state_.moment == Moment::line && line_) {
        state_.commands_given = static_cast<std::uint32_t>(line_->commands_given());
        history_.amend(state_);
    }
    return history_;
}

Snapshot Playthrough::snapshot() {
    const History& past = history();
    return {past, state_, unrecorded_};
}

/// Shows the state as it was left: a line is whole up to `stop`, and silent.
void Playthrough::restore(std::size_t stop, std::size_t commands_given, Seconds now) {
    modes_.stop_all();
    waits_for_player_ = false;
    line_.reset();
    ++revision_;
    moment_began_ = now;
    enter_moment();
    if (auto event = describe_moment(story_, state_)) events_.push_back(std::move(*event));
    make_line(now, false);
    if (!line_) return;
    if (state_.moment == Moment::line) {
        state_.stop = static_cast<std::uint32_t>(line_->seek(stop, commands_given, now, events_));
        offer_interruptions();
    } else {
        line_->seek(all, all, now, events_);
    }
}

void Playthrough::set_variable(std::size_t variable, Value value) {
    KATARI_REQUIRE(variable < state_.memory.variables.size());
    if (state_.memory.variables[variable] == value) return;
    JournalEntries entries;
    if (variable < story_.first_lasting) entries.push_back(value_entry(variable, value));
    state_.memory.variables.set(variable, std::move(value));
    if (unrecorded_.empty() && !history_.empty()) {
        history_.amend(state_, entries);
    } else {
        append(unrecorded_, std::move(entries));
    }
}

void Playthrough::record_moment() {
    history_.record(state_, unrecorded_);
    unrecorded_.clear();
    history_.shorten_journal(story_);
}

}  // namespace katari
