#pragma once

#include "pack/game_folder.hpp"

namespace katari {

/// Copies the player for one target from the folder `runtime` into `pack`, and gives it the game's name and icon.
void add_player(const Story& story, const GameFolder& game, const std::filesystem::path& runtime,
                const std::filesystem::path& pack);

}  // namespace katari
