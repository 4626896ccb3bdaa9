#pragma once

#include <deque>
#include <future>

#include "base/bitmap.hpp"
#include "base/errands.hpp"
#include "store/save.hpp"

namespace katari {

inline constexpr const char* quick_slot = "quick";

/// A story's saves, each in a file named after its slot: "quick", "auto-1" or "7".
/// Saving happens on another thread; whatever reads a slot first waits for that.
class SaveSlots {
public:
    struct Preview {
        SaveSummary summary;
        std::string trouble;  ///< Why it cannot be loaded, if it cannot.
    };

    struct Report {
        bool automatic = false;
        std::string failure;  ///< Empty if it succeeded.
    };

    static constexpr std::size_t automatic_slots = 3;
    static bool is_automatic(std::string_view slot) { return slot.starts_with("auto-"); }

    SaveSlots(const Story& story, std::filesystem::path folder) : story_(story), folder_(std::move(folder)) {}
    SaveSlots(const SaveSlots&) = delete;
    SaveSlots& operator=(const SaveSlots&) = delete;

    /// With no slot, it replaces the oldest automatic save.
    void save(std::optional<std::string> slot, History history, Bitmap thumbnail);
    /// Also gives what to tell the player, if the backup had to be used. Throws `Error`.
    std::pair<LoadedSave, std::optional<std::string>> load(const std::string& slot, const Memory& memory,
                                                           const Translation& translation);

    bool has(const std::string& slot) const { return wait(), file(slot).exists(); }
    /// Nothing for an empty slot.
    std::optional<Preview> preview(const std::string& slot);
    /// Empty if it cannot be read, since a save is whole without it.
    Bitmap thumbnail(const std::string& slot) const;
    /// The slots in use, from the newest.
    std::vector<std::string> used();

    bool is_saving() const { return !reports_.empty(); }
    /// Of a save that has finished since the last call.
    std::optional<Report> take_report();
    void wait() const { errands_.wait(); }

private:
    StoredFile file(const std::string& slot) const { return {folder_ / (slot + ".save"), save_kind}; }
    /// When a slot was saved, by its own word, since copying a folder gives its files new times.
    struct Age {
        bool is_from_a_later_release = false;
        std::int64_t second = 0;
        std::filesystem::file_time_type written;
    };

    Age age_of(const std::string& slot) const;
    std::string oldest_automatic_slot() const;

    const Story& story_;
    std::filesystem::path folder_;
    std::deque<std::future<Report>> reports_;
    Errands errands_;
};

}  // namespace katari
