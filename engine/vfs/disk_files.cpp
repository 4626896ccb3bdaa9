#include "vfs/disk_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/fetch.hpp"
#include "base/files.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

std::optional<std::unordered_set<std::string>> names_in(const fs::path& folder) {
    std::unordered_set<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error))
        names.insert(entry->path().filename().string());
    return error ? std::nullopt : std::optional(std::move(names));
}

}  // namespace

std::optional<fs::path> DiskFiles::real_path(std::string_view name) const {
    if (!stays_inside(name)) return std::nullopt;
    const fs::path relative = portable_path(name);

    // Only a link can lead out, and looking for one costs a fraction of resolving the whole path.
    std::error_code error;
    fs::path reached = folder_;
    const auto is_link = [&](const fs::path& part) {
        reached /= part;
        return fs::is_symlink(reached, error);
    };
    if (std::none_of(relative.begin(), relative.end(), is_link)) return reached;
    const fs::path real = fs::weakly_canonical(folder_ / relative, error);
    if (error) return folder_ / relative;  // Such as a loop of links, which cannot be opened either.
    const fs::path within = real.lexically_relative(folder_);
    return within.empty() || *within.begin() == ".." ? std::nullopt : std::optional(real);
}

Files::Status DiskFiles::status(std::string_view name) const {
    const std::optional<fs::path> file = real_path(name);
    if (!file) return name.empty() ? Status::missing : Status::outside;
    std::error_code ignored;
    return is_spelt_as_on_disk(portable_path(name)) && fs::is_regular_file(*file, ignored) ? Status::present
                                                                                           : Status::missing;
}

/// Windows and macOS open a file under any case of its name. Only a folder's listing tells how it is really spelt.
bool DiskFiles::is_spelt_as_on_disk(const fs::path& relative) const {
    const std::scoped_lock held(lock_);
    fs::path parent;
    for (const fs::path& part : relative) {
        const auto [listing, is_new] = listings_.try_emplace(parent);
        if (is_new) listing->second = names_in(folder_ / parent);
        if (listing->second && !listing->second->contains(part.string())) return false;
        parent /= part;
    }
    return true;
}

std::string DiskFiles::read(std::string_view name) const {
    const std::optional<fs::path> file = real_path(name);
    if (!file) throw Error("this file is outside the story's folder");
    fetch_now(*file);
    return read_file(*file);
}

std::vector<std::string> DiskFiles::list(std::string_view subfolder, std::size_t most) const {
    return list_files(folder_, subfolder, most);
}

std::vector<std::string> list_files(const fs::path& folder, std::string_view subfolder, std::size_t most) {
    std::vector<std::string> files;
    std::error_code error;
    if (!fs::is_directory(folder / subfolder, error)) return files;
    const auto options =
        most == Files::all ? fs::directory_options::none : fs::directory_options::skip_permission_denied;
    const fs::path top = (folder / subfolder / "").lexically_normal();
    const std::string prefix = subfolder == "." ? "" : std::string(subfolder) + '/';
    const std::size_t top_length = top.generic_string().size();
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(top, options, error);
         !error && entry != fs::end(entry) && seen++ < most; entry.increment(error)) {
        std::error_code ignored;
        const std::string path = entry->path().generic_string();
        if (path[path.rfind('/') + 1] == '.') {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored)) {
            files.push_back(prefix + path.substr(top_length));
        }
    }
    if (error && most == Files::all) {
        throw Error(fmt::format("cannot read all of {}: {}", (folder / subfolder).string(), error.message()));
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace katari
