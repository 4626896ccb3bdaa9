#include "replay/walker.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/limits.hpp"
#include "replay/checkpoint.hpp"
#include "story/matching/fingerprint.hpp"

namespace katari {

Walker::Walker(const RouteIndex& index, const std::vector<bool>& kept, StoryState state, JournalEntries* journal)
    : index_(&index), kept_(&kept), journal_(journal), state_(std::move(state)) {
    // An edit may have changed their first values.
    for (std::uint32_t variable = 0; variable < kept.size(); ++variable) {
        if (kept[variable]) disturbed_.push_back(variable);
    }
}

Walker Walker::fork() const {
    Walker copy = *this;
    copy.journal_ = nullptr;
    return copy;
}

bool Walker::begin_at(EntryNumber entry, EntryNumber end) {
    const Story& story = index_->story();
    const JournalEntry& beginning = (*index_)[entry];
    has_left_route_ = false;
    pair_with(entry);
    const SavedState earlier = state_;
    Memory memory = earlier.memory;
    Index<Scene> scene = story.start;
    bool is_placed = true;
    if (beginning.kind == EntryKind::checkpoint) {
        if (auto state = state_at_checkpoint(*index_, entry, end)) {
            state->memory.variables = earlier.memory.variables;
            state_ = StoryState(state_.translation, std::move(*state));
            if (journal_ != nullptr) *journal_ = checkpoint_entries(story, state_);
            return true;
        }
        // Play begins again, and would earn the checkpoint's values a second time.
        for (std::size_t variable = 0; variable < story.first_lasting; ++variable)
            memory.variables.set(variable, story.scope.initial[variable]);
        is_placed = false;
    } else if (!beginning.flag && beginning.scene != not_in_story) {
        scene = Index<Scene>(beginning.scene);
    } else if (!beginning.flag) {
        scene = index_->first_unique_line(entry, end).value_or(Place{story.start}).scene;
    }
    director().prepare_to_begin(scene, std::move(memory), &earlier);
    return is_placed;
}

Move Walker::next_move() {
    for (std::size_t steps = 0; steps < limits::silent_steps; ++steps) {
        if (const auto kind = entry_kind_at(index_->story(), state_)) return {state_.place, *kind};
        director().step();
    }
    director().resume();  // It reports the loop.
    return next_move();
}

void Walker::pair_with(EntryNumber entry) {
    if (has_left_route_) return;
    take_values_before(std::min(entry, static_cast<EntryNumber>(index_->route().present)), true);
    cursor_ = entry + 1;
    state_.memory.random = state_.seed + (*index_)[entry].draws;
}

void Walker::take_saved_values(bool includes_observed) {
    take_values_before(static_cast<EntryNumber>(index_->route().present), includes_observed);
    has_left_route_ = true;
}

void Walker::take_values_before(EntryNumber end, bool includes_observed) {
    for (const std::uint32_t variable : std::exchange(disturbed_, {}))
        give(variable, index_->value_before(variable, std::min(cursor_, end)), false);
    if (end <= cursor_) return;
    // From the latest, so that a long skip gives each variable one value.
    const std::span<const EntryNumber> changes = index_->changes(cursor_, end);
    std::unordered_set<std::uint32_t> given;
    for (auto number = changes.rbegin(); number != changes.rend(); ++number) {
        const JournalEntry& entry = (*index_)[*number];
        const VariableChange& change = *entry.change();
        const bool is_from_outside = entry.kind == EntryKind::value && !entry.flag;
        if (entry.kind == EntryKind::value && entry.flag && index_->route().is_observed() && !includes_observed)
            continue;
        if ((is_from_outside || (*kept_)[change.variable]) && given.insert(change.variable).second)
            give(change.variable, change.value.value(), is_from_outside);
    }
}

void Walker::give(std::size_t variable, const Value& value, bool is_from_outside) {
    if (variable >= index_->story().first_lasting || state_.memory.variables[variable] == value) return;
    state_.memory.variables.set(variable, value);
    if (journal_ == nullptr) return;
    journal_->push_back(value_entry(variable, value));
    // Format 1 does not say which of its values a host gave, so any may be one.
    journal_->back().flag = !is_from_outside && !index_->route().is_observed();
}

std::vector<std::uint32_t> Walker::options_on_offer() const {
    StoryState shown = state_;
    Director(index_->story(), shown, Pace::silent).step();
    std::vector<std::uint32_t> options;
    options.reserve(shown.options.size());
    for (const OfferedOption& option : shown.options) options.push_back(static_cast<std::uint32_t>(option.index));
    return options;
}

bool Walker::show(Pace pace) {
    const Place place = state_.place;
    const std::uint64_t random = state_.memory.random;
    state_.options.clear();
    if (director(pace).step()) return true;
    // The director has passed the choice, but the player may have been offered it: chance may have gone otherwise.
    state_.place = place;
    state_.memory.random = random;
    state_.moment = Moment::choice;
    return false;
}

void Walker::perform(const Move& move) {
    KATARI_REQUIRE(move.place == state_.place);
    switch (move.kind) {
        case EntryKind::line:
        case EntryKind::choice:
            if (move.option) {
                director().leave_by(*move.option);
            } else if (move.is_passed) {
                state_.moment = Moment::choice;
                Director(index_->story(), state_, Pace::silent).leave();
            } else {
                director().leave();
            }
            break;
        case EntryKind::question: {
            const std::size_t variable = std::get<step::Ask>(index_->story().at(move.place).action).variable;
            director().leave_with_answer(move.answer == no_entry ? state_.memory.variables[variable]
                                                                 : (*index_)[move.answer].change()->value.value());
            break;
        }
        case EntryKind::set: perform_set(move); break;
        case EntryKind::branch: director().branch(move.holds); break;
        case EntryKind::end:
        case EntryKind::call:
        case EntryKind::start:
        case EntryKind::checkpoint:
        case EntryKind::value: break;
    }
}

void Walker::perform_set(const Move& move) {
    const Story& story = index_->story();
    const Assignment& assignment = std::get<step::Set>(story.at(move.place).action).assignment;
    const std::size_t variable = assignment.variable;
    // A `lasting` variable is stored with the player's profile, which has this change already.
    if (variable >= story.first_lasting && index_->route().was_declared[variable]) {
        director().assign(state_.memory.variables[variable]);
        return;
    }
    const bool is_kept = (*kept_)[variable] && !has_left_route_;
    const VariableChange* change = move.is_paired() ? (*index_)[move.entry].change() : nullptr;
    if (change != nullptr && change->value && change->variable == variable) {
        // What a `lasting` variable held at the time cannot be worked out again.
        const bool is_unrepeatable = (*index_)[move.entry].fingerprint == story.at(move.place).fingerprint &&
                                     !is_repeatable(story, assignment.value) && !assignment.value.reads(variable);
        if (is_kept || is_unrepeatable) {
            director().assign(*change->value);
            return;
        }
    }
    director().step();
    if (is_kept && change == nullptr && std::ranges::count(disturbed_, variable) == 0)
        disturbed_.push_back(static_cast<std::uint32_t>(variable));
}

}  // namespace katari
