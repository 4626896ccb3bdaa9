#pragma once

#include "base/serial_queue.hpp"
#include "script/loader.hpp"

namespace katari {

/// A large story's parsed files, kept in the user's cache folder from one run to the next. Each is checked against
/// its source's bytes, so a cache that is stale, damaged or unwritable only costs time.
class StoredTrees {
public:
    explicit StoredTrees(const std::filesystem::path& story);

    LoadedStory load();
    /// Starts to store what the load had to parse, if that was much, and then frees it all.
    void store();

private:
    std::filesystem::path story_;
    std::optional<std::filesystem::path> file_;
    std::shared_ptr<TreeCache> trees_;
    SerialQueue writing_;
};

/// For a command that has nothing better to do meanwhile.
LoadedStory load_with_stored_trees(const std::filesystem::path& story);

}  // namespace katari
