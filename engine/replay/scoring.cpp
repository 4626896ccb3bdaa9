#include "replay/scoring.hpp"

#include <algorithm>

#include "story/matching/fingerprint.hpp"

namespace katari {
namespace {

/// The most that one skip can cost: more than pairing any single line earns, and less than three unique lines do.
constexpr float highest_skip_cost = 5;
constexpr float other_scene_cost = 0.5F;

float cost_of_skipping(const Stretch& stretch) {
    return std::min(highest_skip_cost, stretch.weight * 0.375F + static_cast<float>(stretch.decisions) * 1.5F);
}

/// Tells apart the options that format 1 did not record, by what they did to the state.
float disagreement(const RouteIndex& index, const SavedState& state, EntryNumber entry) {
    const auto observed = index.route().observed.find(entry);
    if (observed == index.route().observed.end()) return 0;
    const SavedState& seen = observed->second;
    int differences = int{state.scenery != seen.scenery} + int{state.memory.visits != seen.memory.visits} +
                      int{state.memory.picked != seen.memory.picked} + int{state.spent_options != seen.spent_options};
    state.memory.variables.for_each_difference(seen.memory.variables, [&](std::size_t variable) {
        if (variable < index.story().first_lasting && index.route().was_declared[variable]) ++differences;
    });
    constexpr int most_counted = 6;
    return tie_breaker / 2 * static_cast<float>(std::min(differences, most_counted));
}

void note_decisions_skipped(const RouteIndex& index, Hypothesis& hypothesis, EntryNumber end) {
    constexpr std::size_t most_noted = 500;
    if (index.between(hypothesis.walker.cursor(), end).decisions == 0) return;
    std::vector<EntryNumber> decisions;
    for (const EntryNumber decision : index.decisions(hypothesis.walker.cursor())) {
        if (decision >= end || decisions.size() + hypothesis.decisions_skipped.size() >= most_noted) break;
        decisions.push_back(decision);
    }
    hypothesis.decisions_skipped.splice(hypothesis.decisions_skipped.size(), 0, std::move(decisions));
}

}  // namespace

float mismatch_cost(const RouteIndex& index, const Hypothesis& hypothesis, const Move& move, EntryNumber number) {
    const JournalEntry& entry = index[number];
    const Step& step = index.story().at(move.place);
    float mismatch = 2 * tie_breaker * index.calls().difference(number, hypothesis.walker.state());
    if (entry.scene != not_in_story && entry.scene != move.place.scene)
        mismatch += entry.is_moment() ? other_scene_cost : tie_breaker;
    if (entry.fingerprint != step.fingerprint) mismatch += tie_breaker;
    if (const auto* choice = std::get_if<step::Choose>(&step.action);
        choice != nullptr && entry.kind == EntryKind::choice)
        mismatch += tie_breaker * static_cast<float>(2 - sides_in_common(choice->context, entry.pick().context));
    return mismatch;
}

void add_pair(const RouteIndex& index, Hypothesis& hypothesis, Move& move, EntryNumber number) {
    const JournalEntry& entry = index[number];
    const EntryNumber cursor = hypothesis.walker.cursor();
    const Stretch skipped = index.remaining_between(cursor, number);
    hypothesis.score += std::max(index.weight_of(number), 1.F / 2) - cost_of_skipping(skipped);
    hypothesis.score -= mismatch_cost(index, hypothesis, move, number);
    hypothesis.score -= disagreement(index, hypothesis.walker.state(), number);

    note_decisions_skipped(index, hypothesis, number);
    if (skipped.has_distinctive_entries()) hypothesis.unproven_from = std::min(hypothesis.unproven_from, cursor);
    if (index.between(number, number + 1).unique_lines > 0 || number >= index.route().present) {
        hypothesis.unproven_from = no_entry;
        hypothesis.has_unproven_decision = false;
    }
    if (entry.is_decision() && hypothesis.unproven_from != no_entry) hypothesis.has_unproven_decision = true;

    move.entry = number;
    move.holds = entry.flag;
    hypothesis.walker.pair_with(number);
}

}  // namespace katari
