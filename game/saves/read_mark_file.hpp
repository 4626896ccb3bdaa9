#pragma once

#include <filesystem>
#include <utility>

#include "story/read_marks.hpp"

namespace katari {

/// `text` with `_` for whatever some system would not have in a file's name.
std::string safe_file_name(std::string_view text);

/// The name of a story's folder in the user's data folder. Whatever the id holds, the name is one
/// harmless part of a path, and different ids give different names.
std::string data_folder_name(std::string_view story_id);

/// The whole rows of a file of marks. `name` is for a message. Throws `NewerFileError`.
std::vector<ReadMark> parse_read_marks(std::string_view text, std::string_view name);

/// Keeps read marks between runs, in the format that docs/player-data.md describes. Marks are only
/// ever added at the end, so neither a crash nor a second copy of the game can lose any.
/// A file that cannot be used is reported, and the story plays without it.
class ReadMarkFile {
public:
    explicit ReadMarkFile(std::filesystem::path file) : file_(std::move(file)) {}

    std::vector<ReadMark> load();
    /// Whether it holds more than this object has read from it and added to it.
    bool has_grown_elsewhere() const;
    /// Gives whether they are now on disk.
    bool append(std::span<const ReadMark> marks);
    /// Keeps a copy, for if the file is ever damaged.
    void back_up();

    /// What went wrong, if anything has since the last call.
    std::optional<std::string> take_warning() { return std::exchange(warning_, std::nullopt); }

private:
    std::filesystem::path backup() const { return file_.string() + ".bak"; }

    std::filesystem::path file_;
    std::uintmax_t known_size_ = 0;
    bool usable_ = true;
    bool warned_ = false;
    bool appended_ = false;
    std::optional<std::string> warning_;
};

}  // namespace katari
