#include "live/reloader.hpp"

#include <algorithm>
#include <utility>

#include "sdl/window.hpp"
#include "story/assets.hpp"

namespace katari {

Reloader::Reloader(std::filesystem::path path, TranslationWatcher watcher)
    : path_(std::move(path)), translation_watcher_(std::move(watcher)), files_(story_on_disk(path_).files->folder()) {
    latest_ = load();
    thread_ = std::thread([this] { watch(); });
}

Reloader::~Reloader() {
    {
        const std::scoped_lock held(lock_);
        stopping_ = true;
    }
    woken_.notify_all();
    thread_.join();
}

std::optional<Reloader::Reload> Reloader::take() {
    const std::scoped_lock held(lock_);
    if (!latest_) return std::nullopt;
    const bool assets_changed = latest_->bundle && std::exchange(assets_changed_, false);
    return Reload{*std::exchange(latest_, std::nullopt), assets_changed};
}

bool Reloader::has_reload() const {
    const std::scoped_lock held(lock_);
    return latest_.has_value();
}

OpenedStory Reloader::load() {
    try {
        LoadedStory loaded = load_story(path_, {.cache = &trees_});
        // A new title is a new id, but the game that is up must stay the same game.
        if (id_) loaded.story.id = *id_;
        std::vector<std::string> fonts;
        for (const Asset& asset : loaded.story.assets) {
            if (asset.kind == Asset::Kind::font) fonts.push_back(asset.path);
        }
        OpenedStory opened =
            open_bundle(std::move(loaded), translation_watcher_, fonts == fonts_ ? typesetter_ : nullptr);
        if (!opened.bundle) return opened;
        id_ = opened.bundle->story.id;
        typesetter_ = opened.bundle->typesetter;
        fonts_ = std::move(fonts);
        return opened;
    } catch (const std::exception& error) {
        return {nullptr, {unreadable_file(path_.filename().string(), error.what())}};
    }
}

void Reloader::note(const std::vector<std::string>& changed) {
    if (std::ranges::any_of(changed, is_font_file)) typesetter_.reset();
    const std::scoped_lock held(lock_);
    assets_changed_ |= std::ranges::any_of(changed, is_image_file) || std::ranges::any_of(changed, is_sound_file);
}

void Reloader::watch() {
    // An editor that saves in place leaves the file empty for a moment, which is no fault of the author's.
    constexpr std::chrono::milliseconds grace_for_faults{150};
    std::chrono::steady_clock::time_point due;
    std::optional<OpenedStory> loaded;
    while (true) {
        // A load counts only if nothing changed during it, so a file that is half saved is not shown.
        if (const std::vector<std::string> changed = files_.take_changes(); !changed.empty()) {
            note(changed);
            loaded = load();
            due = std::chrono::steady_clock::now();
            if (!loaded->bundle) due += grace_for_faults;
        }
        std::unique_lock held(lock_);
        if (loaded && std::chrono::steady_clock::now() >= due && files_.is_unchanged()) {
            latest_ = std::exchange(loaded, std::nullopt);
            sdl::Window::wake();
        }
        if (woken_.wait_for(held, files_.interval(), [this] { return stopping_; })) return;
    }
}

}  // namespace katari
