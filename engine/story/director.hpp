#pragma once

#include "story/state.hpp"

/// The scene director: runs a story's steps from one moment to the next. It knows nothing of time,
/// windows or sound, so the player, the terminal and the tests all get the same story from it.
namespace katari {

/// A fault that only playing could find, such as a division by zero.
class StoryError : public Error {
public:
    explicit StoryError(Diagnostic found) : Error(headline(found)), diagnostic(std::move(found)) {}

    Diagnostic diagnostic;
};

/// Each of these runs on to the next moment, and throws `StoryError`.
StoryState begin_story(const Story& story, Index<Scene> scene, Memory memory);
/// From a line.
void proceed(const Story& story, StoryState& state);
/// From a choice. `nth` counts from 0, over the options on offer.
void choose(const Story& story, StoryState& state, std::size_t nth);

}  // namespace katari
