#include "support/folder.hpp"

#include <cstdlib>
#include <fstream>

#include "base/diagnostic.hpp"
#include "base/files.hpp"

namespace katari {

Folder::Folder() {
    std::string name = (std::filesystem::temp_directory_path() / "katari-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw Error("cannot make " + name);
    path_ = std::filesystem::canonical(name);
}

Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Folder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::string Folder::read(std::string_view name) const {
    return read_file(path_ / name);
}

std::filesystem::path source_path(std::string_view name) {
    return std::filesystem::path(KATARI_SOURCE) / name;
}

}  // namespace katari
