#pragma once

#include <filesystem>

#include "stage/read_marks.hpp"

namespace katari {

/// The name of a story's folder in the user's data folder. Whatever the id holds, the name is one
/// harmless part of a path, and different ids give different names.
std::string data_folder_name(std::string_view story_id);

/// Keeps read marks between runs, in the format that docs/player-data.md describes. Marks are only
/// ever added at the end, so neither a crash nor a second copy of the game can lose any.
/// A file that cannot be used is logged, and the story plays without it.
class ReadMarkFile {
public:
    explicit ReadMarkFile(std::filesystem::path file) : file_(std::move(file)) {}

    std::vector<ReadMark> load();
    /// Gives whether they are now on disk.
    bool append(std::span<const ReadMark> marks);

private:
    std::filesystem::path file_;
    bool usable_ = true;
    bool warned_ = false;
};

}  // namespace katari
