#include "vfs/memory_files.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/names.hpp"
#include "vfs/paths.hpp"

namespace katari {

const std::filesystem::path& MemoryFiles::folder() const {
    static const std::filesystem::path nowhere;
    return beneath_ ? beneath_->folder() : nowhere;
}

const std::string* MemoryFiles::find(std::string_view name) const {
    // An editor knows a file by where it really is, and the story may name it through a link.
    const auto real = beneath_ ? beneath_->real_path(name) : std::nullopt;
    const auto found = texts_.find(real ? real->lexically_relative(folder()).generic_string() : portable_path(name));
    return found != texts_.end() ? &found->second : nullptr;
}

Files::Status MemoryFiles::status(std::string_view name) const {
    if (find(name) != nullptr) return Status::present;
    if (beneath_) return beneath_->status(name);
    return name.empty() || stays_inside(name) ? Status::missing : Status::outside;
}

std::string MemoryFiles::read(std::string_view name) const {
    if (const std::string* text = find(name)) return *text;
    if (beneath_) return beneath_->read(name);
    throw Error("there is no file " + code_span(name));
}

std::vector<std::string> MemoryFiles::list(std::string_view subfolder, std::size_t most) const {
    std::vector<std::string> names = beneath_ ? beneath_->list(subfolder, most) : std::vector<std::string>();
    const std::string prefix = subfolder == "." ? "" : std::string(subfolder) + '/';
    for (const auto& [name, text] : texts_) {
        const bool is_hidden = name.starts_with('.') || name.find("/.") != std::string::npos;
        const auto place = std::ranges::lower_bound(names, name);
        if (name.starts_with(prefix) && !is_hidden && (place == names.end() || *place != name))
            names.insert(place, name);
    }
    return names;
}

std::optional<std::filesystem::path> MemoryFiles::real_path(std::string_view name) const {
    return beneath_ && find(name) == nullptr ? beneath_->real_path(name) : std::nullopt;
}

}  // namespace katari
