#pragma once

#include <deque>
#include <map>

#include "base/bitmap.hpp"
#include "base/serial_queue.hpp"
#include "saves/slot_folder.hpp"
#include "saves/storage.hpp"
#include "saves/thumbnails.hpp"

namespace katari {

/// Saves and loads for one running game. Saving happens on another thread; whatever reads a slot first waits for that.
///
/// One automatic slot follows the player line by line. At a choice it is left as it is, and the oldest takes over.
class SaveSlots {
public:
    struct Preview {
        SaveSummary summary;
        std::string error;  ///< Why it cannot be loaded, if it cannot.
    };

    struct Report {
        bool automatic = false;
        std::string error;                                  ///< Why the file could not be written, if it could not.
        Storage::Failure failure = Storage::Failure::none;  ///< Why it was not kept, though it was written.

        bool has_succeeded() const { return error.empty() && failure == Storage::Failure::none; }
    };

    SaveSlots(const Story& story, std::filesystem::path folder, Storage& storage, Thumbnails thumbnails);
    SaveSlots(const SaveSlots&) = delete;
    SaveSlots& operator=(const SaveSlots&) = delete;

    /// With no slot, it is an automatic save. With an empty thumbnail, an automatic save keeps the one that it has.
    void save(std::optional<std::string> slot, History history, Bitmap thumbnail);
    /// The next automatic save goes into another slot.
    void move_to_next_automatic_slot();
    /// Also gives what to tell the player, if the backup had to be used. Throws `Error`.
    std::pair<LoadedSave, std::optional<std::string>> load(const std::string& slot, const ReplayOptions& options);
    /// Sees that no quick or automatic save replaces the one in `slot`, and gives the slot it stays in. Throws `Error`.
    std::string keep(const std::string& slot) const;

    bool has(const std::string& slot) const;
    /// Nothing for an empty slot.
    std::optional<Preview> preview(const std::string& slot) const;
    /// Empty if it cannot be read, since a save is whole without it.
    Bitmap thumbnail(const std::string& slot) const;
    /// The slots in use, from the newest.
    std::vector<std::string> used() const;

    bool is_saving() const { return !pending_.empty(); }
    /// How the oldest unreported save went, if it has finished.
    std::optional<Report> take_report();
    /// Blocks until the files are written. A browser may still have to keep them.
    void wait() const { queue_.wait(); }

private:
    struct Pending {
        std::future<Report> written;
        std::future<Storage::Failure> kept;
    };

    void write(const std::optional<std::string>& slot, const History& history, const Bitmap& thumbnail);
    bool is_from_another_game(const std::string& slot) const;
    std::string next_automatic_slot() const;

    const Story& story_;
    SlotFolder folder_;
    Storage& storage_;
    Thumbnails thumbnails_;
    std::deque<Pending> pending_;

    // Only the jobs use these.
    SaveWriter writer_;
    std::optional<std::string> automatic_slot_;
    /// When each quick or automatic save was written, as this game found it or left it.
    std::map<std::string, std::filesystem::file_time_type> known_;

    SerialQueue queue_;
};

}  // namespace katari
