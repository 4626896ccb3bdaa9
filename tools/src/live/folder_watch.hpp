#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace katari {

/// Notices changes to the files in a story's folder, by their times and sizes. So it makes no difference whether an
/// editor writes in place or renames a new file over the old, or whether the folder is on another machine.
class FolderWatch {
public:
    explicit FolderWatch(std::filesystem::path folder);

    /// The files that have come, gone or changed since the last call.
    std::vector<std::string> take_changes();
    /// Whether the YAML and PO files are as they were at that call.
    bool is_unchanged() const;
    /// How long to leave before the next call, so that looking stays a small share of one core.
    std::chrono::steady_clock::duration interval() const { return interval_; }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    using Stamps = std::map<std::string, Stamp>;

    Stamp stamp_of(const std::string& file) const;
    void look_at_everything(std::vector<std::string>& changed);

    std::filesystem::path folder_;
    Stamps stamps_;
    std::vector<std::string> texts_;  ///< The YAML and PO files, which are looked at more often than the rest.
    std::chrono::steady_clock::time_point next_full_look_;
    std::chrono::steady_clock::duration interval_{};
};

}  // namespace katari
