#pragma once

#include <filesystem>

#include "window/player.hpp"

namespace katari {

/// Plays a story, taking up each change to its files. Gives the errors that it still had, if it was closed before it
/// had ever been fit to play.
std::vector<Diagnostic> play_and_watch(const std::filesystem::path& story, const PlayerOptions& options);

}  // namespace katari
