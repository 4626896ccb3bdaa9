#pragma once

#include "saves/data_merge.hpp"
#include "story/story.hpp"

/// All of a player's data as one file, which moves a game between devices. docs/player-data.md describes it.
/// Each function throws `Error`; an export that is damaged, or is another story's, is refused before anything changes.
namespace katari {

struct ExportedData {
    std::string bytes;
    std::vector<std::string> damaged;  ///< The files that had to be left out, by their names in the folder.
};

ExportedData export_data(const Story& story, const std::filesystem::path& folder);

/// Whether `folder` and the export in `bytes` have different values for a `lasting` variable, so that an import must
/// give up one of them.
bool lasting_values_differ(const Story& story, const std::filesystem::path& folder, std::string_view bytes);

/// Adds what `bytes` hold to `folder`, and gives how many saves that added. It replaces no save. `lasting` says whose
/// `lasting` values win; those that lose stay in a file of their own.
std::size_t import_data(const Story& story, const std::filesystem::path& folder, std::string_view bytes, Side lasting);

}  // namespace katari
