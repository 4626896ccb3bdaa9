#pragma once

#include <utility>

#include "game/bindings.hpp"
#include "game/settings.hpp"
#include "store/stored_file.hpp"

namespace katari {

/// The settings and controls in force, and the file that keeps the player's changes to them.
class SettingsFile {
public:
    /// `overrides` are `KEY=VALUE`, and are not stored. With no file, nothing is.
    SettingsFile(std::optional<std::filesystem::path> file, const std::vector<std::string>& overrides);

    const Settings& settings() const { return settings_; }
    const Bindings& bindings() const { return bindings_; }
    void change(const Setting& setting, const std::string& value);
    void change(Bindings bindings);

    /// What went wrong with the file, if anything has since the last call.
    std::optional<std::string> take_trouble() { return std::exchange(trouble_, std::nullopt); }

private:
    void read();
    void write();

    std::optional<StoredFile> file_;
    /// As in the file, with any that this release does not know.
    std::map<std::string, std::string> values_;
    std::map<std::string, std::vector<std::string>> controls_;
    Settings settings_;
    Bindings bindings_;
    std::optional<std::string> trouble_;
};

}  // namespace katari
