#pragma once

#include <filesystem>

#include "window/player.hpp"

/// What an author sees while writing. `Reloader` watches the story's folder and loads it again on a thread of its own;
/// the game then goes on from its `Bookmark` in the new version. Faults appear over the game in `AuthorOverlay`, or in
/// a window of their own if the story has never loaded. `Tuner` is the overlay of `katari preview`. All of these draw
/// with `PlainPage`, which needs nothing of the story's, so a broken theme or font cannot hide its own error.
namespace katari {

/// Plays a story, reloading it at each change to its files. Gives the errors that it still had, if it was closed before
/// it had ever been fit to play.
std::vector<Diagnostic> play_and_watch(const std::filesystem::path& story, const PlayerOptions& options);

}  // namespace katari
