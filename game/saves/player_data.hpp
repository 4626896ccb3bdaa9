#pragma once

#include "play/progress.hpp"
#include "saves/data_export.hpp"
#include "saves/read_mark_file.hpp"
#include "saves/save_slots.hpp"
#include "settings/settings_file.hpp"

namespace katari {

/// All that is kept in a story's folder in the user's data folder.
class PlayerData {
public:
    /// With no folder nothing is kept, and there are no saves.
    PlayerData(const Story& story, std::optional<std::filesystem::path> folder,
               const std::vector<std::string>& overrides, Thumbnails shell_thumbnails,
               std::shared_ptr<Storage> storage = std::make_shared<Storage>());
    ~PlayerData();

    Storage& storage() { return *storage_; }
    void store_marks();
    /// Takes in the marks that another copy of the game, or an import, has added.
    void refresh_marks();
    /// Whatever has gone wrong with the files since the last call, for the player.
    std::optional<std::string> take_warnings();

    /// As the functions of data_export.hpp do, once every write has finished. They throw `Error`.
    ExportedData export_all();
    bool has_other_lasting_values(std::string_view bytes);
    std::size_t import_all(std::string_view bytes, Side lasting);

private:
    const std::filesystem::path& settled_folder();

    const Story& story_;
    std::optional<std::filesystem::path> folder_;
    std::shared_ptr<Storage> storage_;
    std::optional<ReadMarkFile> mark_file_;

public:
    const Thumbnails thumbnails;
    SettingsFile settings;
    Progress progress;
    std::optional<SaveSlots> slots;
    ReadMarks marks;
};

}  // namespace katari
