#include "game/settings_file.hpp"

#include "store/json_file.hpp"

namespace katari {

SettingsFile::SettingsFile(std::optional<std::filesystem::path> file, const std::vector<std::string>& overrides) {
    if (file) file_.emplace(std::move(*file), StoredKind{"settings"});
    read();
    for (const Setting& setting : all_settings()) {
        try {
            if (values_.contains(setting.key)) setting.write(values_[setting.key], settings_);
        } catch (const UsageError& error) {
            trouble_ = error.what();
        }
    }
    for (const Bindable& bindable : all_bindables()) {
        if (controls_.contains(bindable.name)) bindings_.assign(bindable.action, controls_[bindable.name]);
    }
    settings_ = with_assignments(overrides, settings_);
}

void SettingsFile::change(const Setting& setting, const std::string& value) {
    setting.write(value, settings_);
    read();  // Another copy of the game may have changed others.
    values_[setting.key] = value;
    write();
}

void SettingsFile::change(Bindings bindings) {
    bindings_ = std::move(bindings);
    read();
    for (const Bindable& bindable : all_bindables()) controls_[bindable.name] = bindings_.keys_of(bindable.action);
    write();
}

void SettingsFile::read() {
    if (!file_) return;
    const auto use = [this](const StoredJson& stored) {
        auto values = stored.at("settings").get<decltype(values_)>();
        controls_ = stored.at("controls").get<decltype(controls_)>();
        values_ = std::move(values);
    };
    if (auto trouble = read_json_file(*file_, "the settings file", use)) trouble_ = std::move(trouble);
}

void SettingsFile::write() {
    if (!file_) return;
    if (auto trouble = write_json_file(*file_, {{"settings", values_}, {"controls", controls_}}))
        trouble_ = std::move(trouble);
}

}  // namespace katari
