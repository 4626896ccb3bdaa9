#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

/// Whole-file reading and writing. Each function throws `Error`, naming the file and the cause.
namespace katari {

/// Refuses anything but a regular file within `limits::file_bytes`.
std::string read_file(const std::filesystem::path& path);

/// Like `read_file`, but a file that is not there is empty.
std::string read_if_there(const std::filesystem::path& path);

/// Replaces the file at once, so that a crash or a full disk leaves the old one whole.
/// An existing file keeps its permissions, and a link to it stays a link.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Renames a file or a folder, replacing any file at `to`. Use it in place of `std::filesystem::rename`, which on
/// Windows fails whenever another program has the file open for a moment.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to, std::error_code& error);

/// When the file was last written, as finely as its file system records that; `last_write_time` gives whole seconds on
/// Windows. It does not throw: a file that is not there has `file_time_type::min()`.
std::filesystem::file_time_type modification_time(const std::filesystem::path& path);

/// A file that is made under another name, and takes its own only once it is whole.
class DraftFile {
public:
    enum class Sync : bool { no, yes };

    explicit DraftFile(const std::filesystem::path& target);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    /// Removes the draft, unless it was committed.
    ~DraftFile();

    /// Where to write. It is hidden, in the target's folder, and has the target's extension.
    const std::filesystem::path& path() const { return draft_; }
    void write(std::string_view bytes) const;
    /// Gives it the target's name, once it is on the disk if it must outlive a power cut.
    void commit(Sync sync = Sync::yes);

private:
    std::filesystem::path target_;
    std::filesystem::path draft_;
};

/// Removes the drafts that programs killed long ago have left in `folder`.
void remove_abandoned_drafts(const std::filesystem::path& folder);

/// A hidden folder to work in, beside `target`. It is removed with all that is left in it.
class DraftFolder {
public:
    explicit DraftFolder(const std::filesystem::path& target);
    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;
    ~DraftFolder();

    const std::filesystem::path& path() const { return draft_; }

private:
    std::filesystem::path draft_;
};

/// Adds to the end of the file in one write, so that two processes never mix their bytes.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace katari
