#pragma once

#include "replay/hypothesis.hpp"

/// What a pair is worth to a hypothesis: the weight of its entry, less the cost of the entries skipped to reach it, and
/// less a little for each way in which its surroundings differ.
namespace katari {

/// A small amount, which settles ties.
inline constexpr float tie_breaker = 0.125F;

/// How much the surroundings of `move` differ from those that `number` had. It is less than any line's weight.
float mismatch_cost(const RouteIndex& index, const Hypothesis& hypothesis, const Move& move, EntryNumber number);

/// Pairs `move`, which the hypothesis is at, with the entry `number`, and scores that. The move is not yet performed.
void add_pair(const RouteIndex& index, Hypothesis& hypothesis, Move& move, EntryNumber number);

}  // namespace katari
