#include "live/stored_trees.hpp"

#include <cstdlib>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "base/files.hpp"
#include "base/hash.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// Less than this is parsed in a few milliseconds.
constexpr std::size_t bytes_worth_storing = 200'000;
constexpr std::chrono::days kept_unchanged{30};

std::optional<fs::path> cache_folder() {
    for (const auto& [variable, below] :
         {std::pair{"XDG_CACHE_HOME", "katari"}, {"LOCALAPPDATA", "katari"}, {"HOME", ".cache/katari"}}) {
        if (const char* folder = std::getenv(variable); folder != nullptr && fs::path(folder).is_absolute())
            return fs::path(folder) / below;
    }
    return std::nullopt;
}

void write_trees(const fs::path& file, const TreeCache& trees) {
    fs::create_directories(file.parent_path());
    for (const fs::directory_entry& old : fs::directory_iterator(file.parent_path())) {
        if (old.path().extension() == ".trees" &&
            old.last_write_time() + kept_unchanged < fs::file_time_type::clock::now())
            fs::remove(old);
    }
    DraftFile draft(file);
    trees.write([&](std::string_view bytes) { append_to_file(draft.path(), bytes); });
    draft.commit(DraftFile::Sync::no);
}

}  // namespace

StoredTrees::StoredTrees(const fs::path& story) : story_(story) {
    std::error_code error;
    // Another build of the parser might read the same bytes differently.
    const std::uint64_t name = stable_hash(fs::weakly_canonical(story, error).string(), stable_hash(KATARI_PARSER));
    if (const auto folder = cache_folder()) file_ = *folder / fmt::format("{:016x}.trees", name);
}

LoadedStory StoredTrees::load() {
    try {
        trees_ = std::make_shared<TreeCache>(file_ ? read_file(*file_) : "");
    } catch (const Error&) {
        trees_ = std::make_shared<TreeCache>();
    }
    LoadedStory loaded = load_story(story_, {.cache = trees_.get()});
    if (trees_->bytes_kept() < bytes_worth_storing) trees_.reset();
    return loaded;
}

void StoredTrees::store() {
    if (!trees_ || !file_) return;
    writing_.add([file = *file_, trees = std::move(trees_)]() mutable {
        try {
            write_trees(file, *std::exchange(trees, nullptr));
        } catch (const std::exception& error) {
            spdlog::debug("no cache: {}", error.what());
        }
    });
}

LoadedStory load_with_stored_trees(const fs::path& story) {
    StoredTrees trees(story);
    LoadedStory loaded = trees.load();
    trees.store();
    return loaded;
}

}  // namespace katari
