#pragma once

#include "story/story.hpp"

/// All of a player's data as one file, which moves a game between devices. docs/player-data.md describes it.
/// Both functions throw `Error`.
namespace katari {

std::string export_data(const Story& story, const std::filesystem::path& folder);

/// Adds what `bytes` hold to `folder`, and gives how many saves that added. It replaces no save. A file that is
/// damaged, or is another story's, is refused before anything is changed.
std::size_t import_data(const Story& story, const std::filesystem::path& folder, std::string_view bytes);

}  // namespace katari
