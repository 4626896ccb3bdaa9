#include "script/themes/theme_reader.hpp"

#include <fmt/format.h>

#include "base/match.hpp"
#include "base/unicode.hpp"
#include "script/themes/effect_reader.hpp"
#include "script/themes/theme_settings.hpp"
#include "script/yaml/fields.hpp"

namespace katari {
namespace {

constexpr std::string_view neon_noir =
#include "embedded/neon-noir.yaml"
    ;
constexpr std::string_view paper =
#include "embedded/paper.yaml"
    ;
constexpr std::string_view pixel =
#include "embedded/pixel.yaml"
    ;
constexpr std::string_view built_in_effects =
#include "embedded/effects.yaml"
    ;

void read_sound_file(Node node, CueSound& sound, AssetList& assets) {
    const auto file = read_text(node, "a sound");
    if (!file) return;
    const bool silent = fold(*file) == "none";
    sound.file = silent ? "" : *file;
    sound.volume = silent ? 0 : 1;
    if (!silent) assets.add(Asset::Kind::sound, *file, node);
}

/// A file, `none`, or a mapping that retunes the built-in tone.
void read_sound(Node node, CueSound& sound, AssetList& assets) {
    if (node.kind() != Node::Kind::mapping) {
        read_sound_file(node, sound, assets);
        return;
    }
    const Fields fields(node, "a sound",
                        {"file", "volume", "vary", "pitch", "end_pitch", "length", "brightness", "noise"});
    const auto read = [&fields](std::string_view key, float& value, double least, double most) {
        value = static_cast<float>(fields.number(key, least, most).value_or(value));
    };
    if (const auto file = fields["file"]) read_sound_file(*file, sound, assets);
    read("volume", sound.volume, 0, 1);
    read("vary", sound.vary, 0, 0.5);
    const float glide = sound.tone.end_pitch / sound.tone.pitch;
    read("pitch", sound.tone.pitch, 20, 6000);
    sound.tone.end_pitch = sound.tone.pitch * glide;
    read("end_pitch", sound.tone.end_pitch, 20, 6000);
    read("brightness", sound.tone.brightness, 0, 2);
    read("noise", sound.tone.noise, 0, 2);
    sound.tone.length = Seconds(fields.number("length", 0.01, 3).value_or(sound.tone.length.count()));
}

class SettingsReader {
public:
    SettingsReader(Theme& theme, AssetList& assets) : theme_(theme), assets_(assets), settings_(settings_of(theme)) {}

    /// `prefix` is empty for the top of a theme, and otherwise ends in a dot.
    void read_group(Node node, const std::string& prefix) {
        const std::string what = prefix.empty() ? "a theme" : code_span(prefix.substr(0, prefix.size() - 1));
        const NameTable keys = keys_under(prefix);
        for (const auto& [key, value] : read_mapping(node, what)) {
            const std::string path = prefix + fold(key.text());
            if (!keys.find(key.text())) {
                report_unknown_key(key, what, keys);
            } else if (const auto setting = std::ranges::find(settings_, path, &ThemeSetting::path);
                       setting != settings_.end()) {
                read_setting(value, *setting);
            } else if (!prefix.empty() || !tables_.find(path)) {
                read_group(value, path + '.');
            }
        }
    }

private:
    NameTable keys_under(const std::string& prefix) const {
        NameTable keys = prefix.empty() ? tables_ : NameTable();
        for (const ThemeSetting& setting : settings_) {
            if (!setting.path.starts_with(prefix)) continue;
            const std::string_view rest = std::string_view(setting.path).substr(prefix.size());
            keys.add(rest.substr(0, rest.find('.')));
        }
        return keys;
    }

    void read_setting(Node node, const ThemeSetting& setting) {
        const std::string what = code_span(setting.path);
        const auto number = [&](double old) {
            return read_number(node, what, setting.least, setting.most).value_or(old);
        };
        match(
            setting.target, [&](float* value) { *value = static_cast<float>(number(*value)); },
            [&](int* value) { *value = static_cast<int>(number(*value)); },
            [&](Seconds* value) { *value = Seconds(number(value->count())); },
            [&](bool* value) { *value = read_boolean(node, what).value_or(*value); },
            [&](ThemeSetting::Image image) {
                *image.file = read_text(node, what).value_or("");
                if (node.is_text()) assets_.add(Asset::Kind::image, node.text(), node);
            },
            [&](Color* value) { *value = read_color(node, what).value_or(*value); },
            [&](std::vector<Tag>* style) { *style = read_style(node, theme_.vocabulary, assets_); },
            [&](CueSound* sound) { read_sound(node, *sound, assets_); },
            [&](ThemeSetting::Fonts fonts) {
                *fonts.families = read_text(node, what).value_or(*fonts.families);
                assets_.add(Tag{TagKind::font, 0, {*fonts.families}}, node);
            });
    }

    Theme& theme_;
    AssetList& assets_;
    std::vector<ThemeSetting> settings_;
    NameTable tables_{"base", "effects", "entrances", "exits", "styles"};
};

/// What the chosen built-in theme changes in the default one.
std::string_view variant_named_by(std::optional<Node> changes) {
    constexpr std::array variants{std::string_view(), paper, pixel};
    const auto name = !changes || changes->is_text() ? changes : find_value(*changes, "base");
    return variants[name ? read_word(*name, "a built-in theme", {"neon-noir", "paper", "pixel"}).value_or(0) : 0];
}

/// Reports a theme whose box or page leaves no room for text on its stage.
void check_room(Node changes, const Theme& theme) {
    const Vec2 room = theme.stage.size - (theme.box.margin + theme.box.padding) * 2;
    const Vec2 page = theme.stage.size - (theme.page.margin + theme.box.padding) * 2;
    if (std::min({room.x, page.x, page.y}) >= theme.text.size &&
        theme.stage.size.y >= theme.box.margin.y + 2 * theme.box.padding.y +
                                  static_cast<float>(theme.box.rows) * theme.text.size * theme.text.line_height) {
        return;
    }
    changes.error("wrong-value", "with this theme, the box does not fit on the stage",
                  "Make the stage larger, or the box's margins, padding, rows or text smaller.");
}

}  // namespace

Theme read_theme(std::optional<Node> changes, AssetList& assets, const std::string& tuning) {
    Document effects("(effects)", SourceText(std::string(built_in_effects)), Slot::settings, {});
    Document base("(neon-noir)", SourceText(std::string(neon_noir)), Slot::settings, {});
    Document variant("theme", SourceText(std::string(variant_named_by(changes))), Slot::settings, {});
    std::vector<Node> layers{effects.root(), base.root(), variant.root()};
    if (changes && !changes->is_text()) layers.push_back(*changes);
    Document tuned("theme", SourceText(tuning), Slot::settings, {});
    layers.push_back(tuned.root());

    // Styles hold effects' default arguments, so every layer's effects are settled before any style is read.
    Theme theme;
    const auto for_each_layer = [&layers](std::string_view key, auto read) {
        for (const Node layer : layers) {
            if (const auto table = find_value(layer, key)) read(*table);
        }
    };
    for_each_layer("effects", [&](Node table) { read_effects(table, TagKind::effect, theme); });
    for_each_layer("entrances", [&](Node table) { read_effects(table, TagKind::entrance, theme); });
    for_each_layer("exits", [&](Node table) { read_effects(table, TagKind::exit, theme); });
    for_each_layer("styles", [&](Node table) { read_named_styles(table, theme, assets); });
    for_each_layer("effects", [&](Node table) { read_still_styles(table, theme, assets); });
    SettingsReader settings(theme, assets);
    for (const Node layer : layers) settings.read_group(layer, "");

    if (changes) check_room(*changes, theme);
    // A story can break a built-in style, by narrowing the range of a parameter that the style sets.
    for (const Document* built_in : {&effects, &base, &variant, &tuned}) {
        for (const Diagnostic& fault : built_in->diagnostics()) {
            if (!changes) throw Error(headline(fault) + ". " + fault.hint);
            changes->error(fault.code, "this theme breaks the built-in one: " + fault.message, fault.hint);
        }
    }
    return theme;
}

}  // namespace katari
