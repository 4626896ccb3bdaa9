#pragma once

#include <utility>

#include "save/json_values.hpp"
#include "save/stored_file.hpp"
#include "settings/bindings.hpp"
#include "settings/settings.hpp"

namespace katari {

inline constexpr StoredKind settings_kind{"settings"};

/// What a settings file holds, with any names that this release does not know.
struct SettingsRecord {
    /// Throws unless all of it makes sense.
    static SettingsRecord from(const StoredJson& stored);

    std::map<std::string, std::string> values;
    std::map<std::string, std::vector<std::string>> controls;
};

/// The settings and controls in force, and the file that keeps the player's changes to them.
class SettingsFile {
public:
    /// `overrides` are `KEY=VALUE`, and are not stored. With no file, nothing is.
    SettingsFile(std::optional<std::filesystem::path> file, std::vector<std::string> overrides);

    /// Puts in force whatever the file now holds.
    void refresh();
    const Settings& settings() const { return settings_; }
    const Bindings& bindings() const { return bindings_; }
    void change(const Setting& setting, const std::string& value);
    void change(Bindings bindings);

    /// What went wrong with the file, if anything has since the last call.
    std::optional<std::string> take_warning() { return std::exchange(warning_, std::nullopt); }

private:
    void read();
    void write();

    std::optional<StoredFile> file_;
    std::vector<std::string> overrides_;
    SettingsRecord record_;
    Settings settings_;
    Bindings bindings_;
    std::optional<std::string> warning_;
};

}  // namespace katari
