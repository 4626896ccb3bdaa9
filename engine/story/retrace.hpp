#pragma once

#include "story/history.hpp"

namespace katari {

/// Plays an edited story again along `history`, so that its states hold what the steps now do: a new backdrop, or
/// another value. It starts at the scene `origin` with `memory`. Where play no longer leads from one moment to the
/// next, that next one stays as it was.
History retrace(const Story& story, const History& history, Index<Scene> origin, Memory memory);

}  // namespace katari
