#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "live/bundles.hpp"
#include "live/folder_watch.hpp"

namespace katari {

/// Loads a story, and then again on a thread of its own whenever its files change.
class Reloader {
public:
    struct Reload {
        OpenedStory story;
        bool assets_changed = false;  ///< Since the last load that had no errors.
    };

    /// Throws `Error` if there is no story at `path`. Each later reload wakes the window.
    Reloader(std::filesystem::path path, TranslationWatcher watcher);
    Reloader(const Reloader&) = delete;
    Reloader& operator=(const Reloader&) = delete;
    ~Reloader();

    /// The latest load, if there has been one since the last call.
    std::optional<Reload> take();
    bool has_reload() const;

private:
    void watch();
    OpenedStory load();
    void note(const std::vector<std::string>& changed);

    std::filesystem::path path_;
    TranslationWatcher translation_watcher_;
    FolderWatch files_;
    TreeCache trees_;
    std::optional<std::string> id_;
    std::shared_ptr<Typesetter> typesetter_;
    std::vector<std::string> fonts_;  ///< Those that `typesetter_` has.

    mutable std::mutex lock_;
    std::condition_variable woken_;
    bool stopping_ = false;
    bool assets_changed_ = false;
    std::optional<OpenedStory> latest_;
    std::thread thread_;
};

}  // namespace katari
