#pragma once

#include "saves/saver.hpp"
#include "screens/game_commands.hpp"
#include "screens/screen_host.hpp"

/// The game's built-in screens. Each is a function from what it shows and acts on to a `MenuPage`: plain data, with a
/// callback for each item. `ScreenHost` keeps the open ones and calls the function again whenever its page may have
/// changed, so a screen has no state of its own. A page refers to the parts of the game that it was given.
namespace katari {

MenuPage title_screen(const Appearance& appearance, PlayerData& data, ScreenHost& host, GameCommands& game);
MenuPage pause_screen(const Appearance& appearance, const Playthrough& playthrough, Saver& saver, ScreenHost& host,
                      GameCommands& game);
MenuPage endings_screen(const Appearance& appearance, const Progress& progress);
MenuPage save_screen(const Appearance& appearance, const SaveSlots& slots, Saver& saver, ScreenHost& host);
MenuPage load_screen(const Appearance& appearance, const SaveSlots& slots, GameCommands& game);
MenuPage backlog_screen(const Appearance& appearance, const History& history, Announcer& announcer, GameCommands& game);
MenuPage settings_screen(const Appearance& appearance, GameCommands& game);
MenuPage controls_screen(const Appearance& appearance, SettingsFile& settings, ScreenHost& host);
MenuPage data_screen(const Appearance& appearance, Storage& storage, GameCommands& game);

/// An item that steps through the story's languages.
MenuItem language_item(const Appearance& appearance, GameCommands& game);

}  // namespace katari
