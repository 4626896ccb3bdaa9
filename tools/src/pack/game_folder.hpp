#pragma once

#include "job/progress_bar.hpp"
#include "script/loader.hpp"

/// Makes the game that `katari pack` hands to players. `write_game_folder` writes the folder `game`: the compiled
/// story, its images and sounds without their metadata, and its fonts cut down (font_packer.hpp). `add_player` puts a
/// prebuilt player for one target beside it, and `write_zip` archives the whole. game/packed reads it back.
namespace katari {

/// What a player needs to know of the folder `game` that has been written.
struct GameFolder {
    std::vector<std::string> first_files;  ///< Those without which the first screen cannot be shown.
    bool needs_dictionaries = false;
};

/// Writes `pack`/game, which is the same for every target, and the licences of the story's fonts and assets.
GameFolder write_game_folder(const LoadedStory& loaded, const std::filesystem::path& pack, ProgressBar& progress);

}  // namespace katari
