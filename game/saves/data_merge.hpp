#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

/// Merges files that come from elsewhere into a player's folder, losing nothing of either side. It serves an import,
/// and two tabs that have written the same file at once. A `name` is a path within the folder.
namespace katari {

namespace data_file {

inline constexpr const char* saves = "saves";
inline constexpr const char* settings = "settings";
inline constexpr const char* progress = "progress";
inline constexpr const char* read_marks = "read-marks.txt";

}  // namespace data_file

/// Throws `Error` unless a player's folder could hold a file of that name, and `bytes` are a whole one.
void check_data_file(std::string_view name, std::string_view bytes);

/// Ours is the player's folder, and theirs is what comes into it.
enum class Side : std::uint8_t { ours, theirs };

struct IncomingFile {
    std::string_view name;
    std::string_view bytes;
    std::string_view thumbnail;  ///< The PNG that goes with it, if it is a save.
    /// The version that both sides began from. An entry that they have left as it was there is not taken.
    std::optional<std::string_view> base;
    Side winner = Side::theirs;  ///< Of an entry that both have.
};

/// Gives whether it added a save. Throws `Error`.
bool merge_data_file(const std::filesystem::path& folder, const IncomingFile& theirs);

}  // namespace katari
