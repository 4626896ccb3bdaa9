#include "settings/settings_file.hpp"

#include "save/json_file.hpp"

namespace katari {

SettingsRecord SettingsRecord::from(const StoredJson& stored) {
    SettingsRecord record;
    stored.at("settings").get_to(record.values);
    stored.at("controls").get_to(record.controls);
    return record;
}

SettingsFile::SettingsFile(std::optional<std::filesystem::path> file, std::vector<std::string> overrides)
    : overrides_(std::move(overrides)) {
    if (file) file_.emplace(std::move(*file), settings_kind);
    refresh();
}

void SettingsFile::refresh() {
    read();
    for (const Setting& setting : all_settings()) {
        try {
            if (record_.values.contains(setting.key)) setting.write(record_.values[setting.key], settings_);
        } catch (const UsageError& error) {
            warning_ = error.what();
        }
    }
    for (const Bindable& bindable : all_bindables()) {
        if (record_.controls.contains(bindable.name))
            bindings_.assign(bindable.action, record_.controls[bindable.name]);
    }
    settings_ = with_assignments(overrides_, settings_);
}

void SettingsFile::change(const Setting& setting, const std::string& value) {
    setting.write(value, settings_);
    read();  // Another copy of the game may have changed others.
    record_.values[setting.key] = value;
    write();
}

void SettingsFile::change(Bindings bindings) {
    bindings_ = std::move(bindings);
    read();
    for (const Bindable& bindable : all_bindables())
        record_.controls[bindable.name] = bindings_.keys_of(bindable.action);
    write();
}

void SettingsFile::read() {
    if (!file_) return;
    const auto use = [this](const StoredJson& stored) { record_ = SettingsRecord::from(stored); };
    if (auto error = read_json_file(*file_, "the settings file", use)) warning_ = std::move(error);
}

void SettingsFile::write() {
    if (!file_) return;
    if (auto error = write_json_file(*file_, {{"settings", record_.values}, {"controls", record_.controls}}))
        warning_ = std::move(error);
}

}  // namespace katari
