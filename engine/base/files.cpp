#include "base/files.hpp"

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "base/limits.hpp"
#include "base/platform.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

int close_file(std::FILE* file) {
    return std::fclose(file);
}

using File = Handle<std::FILE, close_file>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail(std::string_view action, const fs::path& path, std::string_view cause) {
    throw Error(fmt::format("cannot {} {}: {}", action, path.string(), cause));
}

constexpr std::string_view draft_prefix = ".draft-";

fs::path draft_for(const fs::path& target) {
    return target.parent_path() / fmt::format("{}{}-{}", draft_prefix, getpid(), target.filename().string());
}

#ifndef O_BINARY
constexpr int O_BINARY = 0;
#endif

#ifdef _WIN32

int sync_file(int file) {
    return _commit(file);
}

/// GCC 12's `fs::rename` would report a file that is in use as an input/output error.
std::error_code rename_once(const fs::path& from, const fs::path& to) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return {};
    const DWORD cause = GetLastError();
    if (cause == ERROR_SHARING_VIOLATION) return std::make_error_code(std::errc::permission_denied);
    return {static_cast<int>(cause), std::system_category()};
}

#else

int sync_file(int file) {
    return fsync(file);
}

std::error_code rename_once(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

#endif

/// On Windows, a virus scanner or an indexer opens each file that has just been written, and while it holds the file,
/// others are denied access. So there `attempt` is repeated, for two seconds at most, while it fails in that way.
std::error_code retry_while_in_use(const auto& attempt) {
    constexpr std::chrono::milliseconds pause{20};
    constexpr int most_retries = is_windows ? 100 : 0;
    std::error_code error = attempt();
    for (int retries = 0; retries < most_retries && error == std::errc::permission_denied; ++retries) {
        std::this_thread::sleep_for(pause);
        error = attempt();
    }
    return error;
}

/// A rename outlives a power cut only once its folder is synced. Windows cannot open a folder, and needs no such step.
void sync_folder(const fs::path& folder) {
    const int file = open(folder.string().c_str(), O_RDONLY);
    if (file < 0) return;
    sync_file(file);
    close(file);
}

std::error_code put(const fs::path& path, int flags, std::string_view bytes,
                    DraftFile::Sync sync = DraftFile::Sync::no) {
    int file = -1;
    std::error_code error = retry_while_in_use([&] {
        file = open(path.string().c_str(), flags | O_WRONLY | O_CREAT | O_BINARY, 0666);
        return file < 0 ? last_error() : std::error_code();
    });
    while (!error && !bytes.empty()) {
        const auto written =
            write(file, bytes.data(), static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1 << 30)));
        if (written < 0 && errno != EINTR) error = last_error();
        bytes.remove_prefix(written < 0 ? 0 : written);
    }
    if (!error && sync == DraftFile::Sync::yes && sync_file(file) != 0) error = last_error();
    if (file >= 0 && close(file) != 0 && !error) error = last_error();
    return error;
}

}  // namespace

std::string read_file(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) fail("read", path, error == std::errc::not_supported ? "it is not a regular file" : error.message());
    if (size > limits::file_bytes) {
        fail("read", path, fmt::format("it is larger than the limit of {} MiB", limits::file_bytes >> 20));
    }
    const File file(std::fopen(path.string().c_str(), "rb"));
    if (!file) fail("read", path, last_error().message());
    std::string bytes(static_cast<std::size_t>(size), '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) fail("read", path, last_error().message());
    return bytes;
}

std::string read_if_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored) ? read_file(path) : "";
}

void write_file(const fs::path& path, std::string_view bytes) {
    DraftFile draft(path);
    draft.write(bytes);
    draft.commit();
}

void rename_file(const fs::path& from, const fs::path& to, std::error_code& error) {
    error = retry_while_in_use([&] { return rename_once(from, to); });
}

void rename_file(const fs::path& from, const fs::path& to) {
    std::error_code error;
    rename_file(from, to, error);
    if (error) fail("write", to, error.message());
}

#ifdef _WIN32

// GCC's `fs::last_write_time` would round to whole seconds. This does not open the file, which could get in the way
// of an editor that is saving it.
fs::file_time_type modification_time(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA attributes;
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &attributes) == 0) return fs::file_time_type::min();
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days windows_epoch = std::chrono::year(1601) / 1 / 1;
    const FILETIME& time = attributes.ftLastWriteTime;
    const Ticks since_epoch(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
    return std::chrono::file_clock::from_sys(windows_epoch + since_epoch);
}

#else

fs::file_time_type modification_time(const fs::path& path) {
    std::error_code missing;
    return fs::last_write_time(path, missing);
}

#endif

DraftFile::DraftFile(const fs::path& target) {
    std::error_code error;
    target_ = fs::weakly_canonical(fs::absolute(target), error);
    if (error) fail("write", target, error.message());
    if (const fs::file_status old = fs::status(target_, error); fs::exists(old) && !fs::is_regular_file(old)) {
        fail("write", target, "it is not a regular file");
    }
    draft_ = draft_for(target_);
    fs::remove(draft_, error);
    if (const std::error_code refusal = put(draft_, O_EXCL, {})) fail("write", target, refusal.message());
}

DraftFile::~DraftFile() {
    std::error_code ignored;
    fs::remove(draft_, ignored);
}

void DraftFile::write(std::string_view bytes) const {
    if (const std::error_code error = put(draft_, O_TRUNC, bytes)) fail("write", target_, error.message());
}

void DraftFile::commit(Sync sync) {
    std::error_code error;
    const fs::file_status old = fs::status(target_, error);
    error = put(draft_, O_APPEND, {}, sync);
    if (!error && fs::exists(old)) fs::permissions(draft_, old.permissions(), error);
    if (!error) rename_file(draft_, target_, error);
    if (error) fail("write", target_, error.message());
    if (sync == Sync::yes) sync_folder(target_.parent_path());
}

void remove_abandoned_drafts(const fs::path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with(draft_prefix) && entry->last_write_time(ignored) < long_ago)
            fs::remove(entry->path(), ignored);
    }
}

DraftFolder::DraftFolder(const fs::path& target) : draft_(draft_for(fs::absolute(target))) {
    std::error_code error;
    if (!fs::create_directory(draft_, error))
        fail("write", target, error ? error.message() : "its draft is in the way");
}

DraftFolder::~DraftFolder() {
    std::error_code ignored;
    fs::remove_all(draft_, ignored);
}

void append_to_file(const fs::path& path, std::string_view bytes) {
    if (const std::error_code error = put(path, O_APPEND, bytes)) fail("write", path, error.message());
}

}  // namespace katari
