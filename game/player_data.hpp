#pragma once

#include "game/settings_file.hpp"
#include "store/progress.hpp"
#include "store/read_mark_file.hpp"
#include "store/save_slots.hpp"

namespace katari {

/// All that is kept in a story's folder in the user's data folder.
class PlayerData {
public:
    /// With no folder nothing is kept, and there are no saves.
    PlayerData(const Story& story, const std::optional<std::filesystem::path>& folder,
               const std::vector<std::string>& overrides);
    ~PlayerData();

    void store_marks();
    /// Something about the files that the player has yet to be told.
    std::optional<std::string> take_news();

    SettingsFile settings;
    Progress progress;
    std::optional<SaveSlots> slots;

private:
    std::optional<ReadMarkFile> mark_file_;

public:
    ReadMarks marks;
};

}  // namespace katari
