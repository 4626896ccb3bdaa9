#pragma once

#include "app/game.hpp"

/// What each of the game's menus holds and does.
namespace katari {

MenuPage title_screen(Game& game);
MenuPage pause_screen(Game& game);
MenuPage endings_screen(Game& game);
MenuPage save_screen(Game& game);
MenuPage load_screen(Game& game);
MenuPage backlog_screen(Game& game);
MenuPage settings_screen(Game& game);
MenuPage controls_screen(Game& game);
MenuPage data_screen(Game& game);

/// Steps through the story's languages.
MenuItem language_item(Game& game);

/// Opens a question whose safe answer has the focus. `yes` names what `callback` does.
void confirm(Game& game, std::string question, Phrase yes, Callback callback);
/// Loads, after asking if that would lose progress.
void ask_to_load(Game& game, const std::string& slot);

}  // namespace katari
