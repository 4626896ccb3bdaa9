#pragma once

#include "support/process.hpp"

namespace katari {

/// Headless Chromium on a folder that is served from this machine, driven through chromedriver.
class Browser {
public:
    Browser(const std::filesystem::path& site, PixelSize size, bool is_phone);
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    /// Loads the game's page, which then logs its trace.
    void open();
    Json await(const Json& fields);
    Json run(const std::string& script) const {
        return command("/execute/sync", {{"script", script}, {"args", Json::array()}});
    }
    /// `keys` are characters, or WebDriver's codes for the others.
    void press(const Strings& keys) const;
    void touch(Vec2 point) const;

private:
    Json command(const std::string& path, const Json& body) const;

    std::string site_port_;
    std::string driver_port_;
    Process server_;
    Process driver_;
    std::string session_ = "/session";
    std::vector<Json> unread_;
};

}  // namespace katari
