#pragma once

#include <filesystem>
#include <string>

namespace katari {

/// A temporary folder that is removed with everything in it.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    /// Makes any folders that `name` needs, and gives the file's path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

/// A file or folder of the project.
std::filesystem::path source_path(std::string_view name);

}  // namespace katari
