#pragma once

#include <map>
#include <memory>

#include "vfs/files.hpp"

namespace katari {

/// Texts that are held in memory, alone or over other files, as an editor's unsaved ones are.
class MemoryFiles final : public Files {
public:
    /// The contents of each file, by its portable path.
    using Texts = std::map<std::string, std::string, std::less<>>;

    explicit MemoryFiles(Texts texts, std::shared_ptr<const Files> beneath = {})
        : texts_(std::move(texts)), beneath_(std::move(beneath)) {}

    const std::filesystem::path& folder() const override;
    Status status(std::string_view name) const override;
    std::string read(std::string_view name) const override;
    std::vector<std::string> list(std::string_view subfolder, std::size_t most) const override;
    std::optional<std::filesystem::path> real_path(std::string_view name) const override;

private:
    const std::string* find(std::string_view name) const;

    Texts texts_;
    std::shared_ptr<const Files> beneath_;
};

}  // namespace katari
