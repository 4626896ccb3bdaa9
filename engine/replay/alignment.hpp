#pragma once

#include "replay/walker.hpp"

/// Lines up a route with the edited story, as a diff lines up two files. One of the two is not there to be read: which
/// steps the story runs depends on the picks, and so on the alignment itself. So this is a beam search that plays the
/// story.
///
/// A hypothesis is a walker with a score. It reads on, leaving steps unpaired, and wherever a step could be an entry
/// still ahead of its cursor, it spawns one that pairs them. A pair scores the entry's weight, less the cost of what it
/// skipped. Hypotheses wait in columns, one for each cursor position, which are taken in order; in a column, those at
/// the same place merge and the weak are dropped. While story and route agree there is one hypothesis and no copying,
/// so the time is linear in the route.
///
/// No score gets a hypothesis past a choice or a question. It needs a decision that the player made there. Only beyond
/// the saved place does it pass them undecided, as the outlook did, to see what follows.
///
/// Say that the route is `A B C` and the story is now `A X C`. One hypothesis pairs `A`. It finds no entry for `X`, and
/// leaves that unpaired. At `C` it spawns one that skips `B` and pairs `C`, which scores best. The moves are `A X C`.
///
/// | File | Answers |
/// |---|---|
/// | candidates.hpp | Which entries could this step be? |
/// | decisions.hpp | Can the pick or the answer in that entry be given here? |
/// | scoring.hpp | What is the pair worth? |
/// | alignment.cpp | Which hypothesis goes on next, and when is one given up? |
namespace katari {

/// The best moves from where `walker` stands, pairing entries up to `end`. They go on unpaired a little beyond the last
/// pair, and the last may be a decision or an end that was not passed.
std::vector<Move> align(const RouteIndex& index, const Walker& walker, EntryNumber end);

}  // namespace katari
