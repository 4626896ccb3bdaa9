#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The virtual file system through which a story's files are read. The loader, the checker, the language server and the
/// player all see a story's folder as `Files`, which may be a folder on disk, a pack that is fetched as it is needed,
/// an editor's unsaved texts over a folder, or memory alone. A name is a path as a story writes it, from the folder,
/// with either slash. No name leads out of the folder, whether by `..`, a link or a full path. Any thread may call any
/// function.
namespace katari {

class Files {
public:
    enum class Status : std::uint8_t { present, missing, outside };
    static constexpr std::size_t all = std::string::npos;

    virtual ~Files() = default;

    /// Where the files are, or would be, for messages and for tools that write beside them. It is canonical.
    virtual const std::filesystem::path& folder() const = 0;
    /// A file is present only as it is spelt, even where the disk ignores letter case, since a player's may not.
    virtual Status status(std::string_view name) const = 0;
    /// Throws `Error`.
    virtual std::string read(std::string_view name) const = 0;
    /// The names of the files under `subfolder`, or under "." for all, in order. Hidden ones are left out, since
    /// editors and macOS leave theirs beside an author's. With a limit, it gives what it finds among the first `most`
    /// entries; without one, it throws `Error` unless it can find them all.
    virtual std::vector<std::string> list(std::string_view subfolder, std::size_t most) const = 0;

    /// For a library that opens files itself: the real file that holds the same bytes, whether or not it exists.
    /// Nothing if that is outside the folder, or the bytes are only in memory.
    virtual std::optional<std::filesystem::path> real_path(std::string_view name) const = 0;
    /// Like `real_path`, but it waits for the file to be downloaded, and throws `Error` in place of giving nothing.
    std::filesystem::path fetch(std::string_view name) const;
    /// Gives whether the file can be read without waiting, and starts to fetch it if not.
    bool prefetch(std::string_view name) const;
};

}  // namespace katari
