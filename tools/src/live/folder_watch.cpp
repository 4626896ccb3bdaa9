#include "live/folder_watch.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "script/story_files.hpp"
#include "story/assets.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

using namespace std::chrono_literals;
using Steady = std::chrono::steady_clock;

constexpr std::size_t most_watched = 1'000'000;
/// The wait between looks is this many times as long as a look takes.
constexpr int idle_ratio = 15;

}  // namespace

FolderWatch::FolderWatch(std::filesystem::path folder) : folder_(std::move(folder)) {
    take_changes();
}

FolderWatch::Stamp FolderWatch::stamp_of(const std::string& file) const {
    std::error_code missing;  // It then has a stamp that no file has.
    const std::filesystem::path path = folder_ / file;
    return {modification_time(path), std::filesystem::file_size(path, missing)};
}

void FolderWatch::look_at_everything(std::vector<std::string>& changed) {
    Stamps old = std::exchange(stamps_, {});
    texts_.clear();
    for (const std::string& file : list_files(folder_, ".", most_watched)) {
        const bool is_text = is_yaml_file(file) || is_po_file(file);
        if (!is_text && !is_image_file(file) && !is_sound_file(file) && !is_font_file(file)) continue;
        if (is_text) texts_.push_back(file);
        const auto before = old.extract(file);
        stamps_[file] = stamp_of(file);
        if (stamps_[file] != (before ? before.mapped() : Stamp{})) changed.push_back(file);
    }
    for (const auto& [gone, stamp] : old) changed.push_back(gone);
}

bool FolderWatch::is_unchanged() const {
    return std::ranges::all_of(texts_, [this](const std::string& file) { return stamps_.at(file) == stamp_of(file); });
}

std::vector<std::string> FolderWatch::take_changes() {
    std::vector<std::string> changed;
    Steady::time_point began = Steady::now();
    if (began >= next_full_look_) {
        look_at_everything(changed);
        next_full_look_ = Steady::now() + std::max<Steady::duration>(50ms, idle_ratio * (Steady::now() - began));
        began = Steady::now();
    }
    for (const std::string& file : texts_) {
        if (const Stamp stamp = stamp_of(file); std::exchange(stamps_[file], stamp) != stamp) changed.push_back(file);
    }
    interval_ = std::max<Steady::duration>(5ms, idle_ratio * (Steady::now() - began));
    return changed;
}

}  // namespace katari
