#pragma once

#include <filesystem>
#include <functional>

#include "settings/settings.hpp"
#include "stage/stage.hpp"

namespace katari {

enum class ScreenId : std::uint8_t { title, pause, endings, save, load, backlog, settings, controls, data };

/// What a screen can ask of the game as a whole, because it takes more than one of the game's parts. Any of these may
/// close the screen that asked.
class GameCommands {
public:
    virtual ~GameCommands() = default;

    virtual void open(ScreenId screen) = 0;
    /// Ends any play-through, without saving it.
    virtual void show_title() = 0;
    virtual void quit() = 0;

    virtual void start_new() = 0;
    /// False if the slot cannot be loaded; the player is told why, and nothing has changed.
    virtual bool load(const std::string& slot) = 0;
    /// Loads, after asking if that would lose progress.
    virtual void ask_to_load(const std::string& slot) = 0;
    /// Takes a player whom a patch set back along the rest of their old route; see `Saver::has_rest_of_route`.
    virtual void go_on_with_saved_route() = 0;
    /// Closes the screens, and calls `action` with the stage and the story's time. At the title screen it does nothing.
    virtual void resume_with(const std::function<void(Stage&, Seconds)>& action) = 0;

    virtual void change_setting(const Setting& setting, const std::string& value) = 0;
    /// Each of these tells the player how it went.
    virtual void export_data() = 0;
    virtual void import_data(const std::filesystem::path& file) = 0;
};

}  // namespace katari
