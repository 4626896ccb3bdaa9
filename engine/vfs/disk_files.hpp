#pragma once

#include <map>
#include <mutex>
#include <unordered_set>

#include "vfs/files.hpp"

namespace katari {

/// A folder on disk, or a pack's on the web. `status` remembers what it has seen, so each load makes a new one.
class DiskFiles final : public Files {
public:
    /// `folder` is canonical.
    explicit DiskFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& folder() const override { return folder_; }
    Status status(std::string_view name) const override;
    std::string read(std::string_view name) const override;
    std::vector<std::string> list(std::string_view subfolder, std::size_t most) const override;
    std::optional<std::filesystem::path> real_path(std::string_view name) const override;

private:
    bool is_spelt_as_on_disk(const std::filesystem::path& relative) const;

    std::filesystem::path folder_;
    mutable std::mutex lock_;
    /// The names in each folder that has been looked into. Nothing for one that cannot be listed.
    mutable std::map<std::filesystem::path, std::optional<std::unordered_set<std::string>>> listings_;
};

/// `Files::list` for any folder on disk.
std::vector<std::string> list_files(const std::filesystem::path& folder, std::string_view subfolder,
                                    std::size_t most = Files::all);

}  // namespace katari
