#pragma once

#include "save/save.hpp"

namespace katari {

inline constexpr const char* quick_slot = "quick";

bool is_automatic_slot(std::string_view slot);
/// Whether it is one that the game itself makes: "quick", "auto-1" or "7".
bool is_slot_name(std::string_view name);

/// The folder of a story's saves. Each is a file named after its slot, with a thumbnail beside it.
class SlotFolder {
public:
    /// When a slot was saved. `time` comes from the save itself, since copying a folder gives its files new times.
    struct Age {
        bool is_from_a_later_release = false;
        double time = 0;
        std::filesystem::file_time_type written = std::filesystem::file_time_type::min();
    };

    explicit SlotFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& path() const { return folder_; }
    StoredFile save(const std::string& slot) const { return {folder_ / (slot + ".save"), save_kind}; }
    std::filesystem::path thumbnail(const std::string& slot) const { return folder_ / (slot + ".png"); }

    /// The slots in use, in no order.
    std::vector<std::string> slots() const;
    Age age_of(const std::string& slot) const;

    /// Adds a save that comes from elsewhere, and replaces none. It goes into `slot` if that is empty, and otherwise
    /// into the first empty numbered one. False if that very save is there already. Throws `Error`.
    bool add(const std::string& slot, std::string_view sealed, std::string_view png) const;
    /// Copies a quick or automatic save to a numbered slot, where no later save will replace it, and gives that slot.
    /// Throws `Error`.
    std::string keep_copy(const std::string& slot) const;

private:
    std::vector<std::string> slots_holding(std::string_view sealed) const;
    std::string first_empty_number() const;
    void put(const std::string& slot, std::string_view sealed, std::string_view png) const;

    std::filesystem::path folder_;
};

}  // namespace katari
