#pragma once

#include "base/geometry.hpp"
#include "support/process.hpp"

namespace katari {

/// WebDriver's codes for keys.
inline constexpr const char* enter = "\uE006";
inline constexpr const char* escape = "\uE00C";
inline constexpr const char* up = "\uE013";
inline constexpr const char* down = "\uE015";
inline constexpr const char* f5 = "\uE035";
inline constexpr const char* f9 = "\uE039";

/// Headless Chromium on a folder that is served from this machine, driven through chromedriver.
class Browser {
public:
    struct Options {
        PixelSize size{960, 540};
        bool is_phone = false;
        /// Reaches the site by a name, as plain http that is not a secure context and so has no Web Locks.
        bool is_insecure = false;
        bool blocks_storage = false;
    };

    Browser(const std::filesystem::path& site, const Options& options);
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    /// Loads the game's page, which then logs its trace.
    void open();
    void go_to(const std::string& url);
    std::string origin() const;
    /// `how` is "refresh" or "back".
    void navigate(const std::string& how);

    /// Opens a tab and turns to it. Each gives or takes a tab's handle.
    std::string add_tab();
    std::string tab() const;
    void turn_to(const std::string& tab);
    /// Closes the present tab, and turns to a new one.
    void close_tab();
    /// Kills the whole browser with no warning, and starts it again with the same profile.
    void kill_and_restart();

    /// Sends a command of the DevTools protocol.
    Json devtools(const std::string& name, const Json& parameters) const;
    void choose_file(const std::string& selector, const std::filesystem::path& file) const;
    const Folder& downloads() const { return downloads_; }

    Json await(const Json& fields);
    Json run(const std::string& script) const {
        return command("/execute/sync", {{"script", script}, {"args", Json::array()}});
    }
    /// `keys` are characters, or WebDriver's codes for the others.
    void press(const Strings& keys) const;
    /// Gives what `script` passes to `done`.
    Json run_async(const std::string& script) const {
        return command("/execute/async", {{"script", "const done = arguments[0];" + script}, {"args", Json::array()}});
    }
    void touch(Vec2 point) const;

private:
    void start();
    Json command(const std::string& path, const Json& body, const std::string& method = "POST") const;

    Options options_;
    Folder profile_;
    Folder downloads_;
    std::string site_port_;
    std::string driver_port_;
    Process server_;
    Process driver_;
    std::string session_;
    pid_t browser_id_ = 0;
    std::vector<Json> unread_;
};

}  // namespace katari
