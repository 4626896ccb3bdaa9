#pragma once

#include "play/story_runner.hpp"
#include "saves/autosave.hpp"
#include "saves/player_data.hpp"

/// A player's saves, and the folder that holds them. `Saver` decides what is saved and when, and tells the player how
/// it went; `SaveSlots` writes the files, on another thread; engine/save knows their format. `PlayerData` joins the
/// slots with the settings, progress and read marks, and `DataTransfer` moves all of those between devices.
namespace katari {

/// Saves and loads the story that a `StoryRunner` is playing. With no folder for the player's data, it does neither.
class Saver {
public:
    /// All must outlive it.
    Saver(const Appearance& appearance, const GameClock& clock, Graphics& graphics, PlayerData& data,
          StoryRunner& runner, Announcer& announcer);

    /// Whether there is a folder to save in.
    bool has_slots() const { return data_.slots.has_value(); }
    bool can_save();
    bool has_unsaved_progress();
    /// With no slot, it is an automatic save. It finishes on another thread; see `report_finished_saves`.
    void save(const std::optional<std::string>& slot);
    /// Saves automatically if there is anything to lose, and waits. False if that failed.
    bool save_before_leaving();
    /// False if the slot cannot be loaded; the player is told why, and nothing has changed.
    bool load(const std::string& slot);

    /// A patch to the story can set a loaded save back to a choice. Once the player has chosen again, this works out
    /// how far their old picks would take them. It gives true once, at that moment, if they lead any further.
    bool look_for_rest_of_route();
    bool has_rest_of_route() const { return rest_of_route_.has_value(); }
    /// Moves play to the end of the route that `look_for_rest_of_route` found, which there must be.
    void resume_rest_of_route();

    /// A new play-through is about to begin, with an automatic slot of its own.
    void note_new_playthrough();
    /// The stage has just been resumed, so its place needs no save.
    void note_resumed();

    /// Thumbnails are drawn for a window of this size, so that the stage's pictures need not be made again.
    void set_window(PixelSize window) { window_ = window; }
    void save_automatically_if_due();
    /// When the next automatic save is due; `never` if there is nothing new to save.
    Seconds next_automatic_save();
    bool is_saving() const { return data_.slots && data_.slots->is_saving(); }
    /// Tells the player of each save that has finished since the last call.
    void report_finished_saves();

private:
    std::string keep_save(const std::string& slot);
    void resume(LoadedSave loaded);
    void note_saved();
    void settle_decisions();
    Bitmap draw_thumbnail();
    std::string reason_for(const SaveSlots::Report& report) const;

    const Appearance& appearance_;
    const GameClock& clock_;
    Graphics& graphics_;
    PlayerData& data_;
    StoryRunner& runner_;
    Announcer& announcer_;

    PixelSize window_{1280, 720};
    Autosave autosave_;
    std::optional<std::pair<Place, Memory>> saved_;  ///< Where the story stood at the last save or load.
    bool last_save_failed_ = false;

    std::shared_ptr<const UnfinishedRoute> unfinished_;  ///< The part of a loaded route that could not be replayed.
    std::size_t entries_at_load_ = 0;                    ///< How many journal entries came from that save.
    std::optional<LoadedSave> rest_of_route_;
};

}  // namespace katari
