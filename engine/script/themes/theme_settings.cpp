#include "script/themes/theme_settings.hpp"

namespace katari {
namespace {

using Settings = std::vector<ThemeSetting>;

void add(Settings& all, const std::string& group, Settings settings) {
    for (ThemeSetting& setting : settings) {
        setting.path = group + '.' + setting.path;
        all.push_back(std::move(setting));
    }
}

Settings panel(PanelStyle& style) {
    return {{"top", &style.top},
            {"bottom", &style.bottom},
            {"edge", &style.edge},
            {"edge_end", &style.edge_end},
            {"edge_width", &style.edge_width, 0, 20},
            {"corner", &style.corner, 0, 200},
            {"glow", &style.glow, 0, 60},
            {"image", ThemeSetting::Image{&style.image}},
            {"slice", &style.slice, 0, 1000}};
}

Settings beats(Beats& beats) {
    return {{"beat", &beats.narrow, 0, 5}, {"wide_beat", &beats.wide, 0, 5}};
}

Settings pair(const std::string& name, Vec2& lengths) {
    return {{name + "_x", &lengths.x, 0, 2000}, {name + "_y", &lengths.y, 0, 2000}};
}

void add_text(Settings& all, Theme::Text& text) {
    add(all, "text",
        {{"font", ThemeSetting::Fonts{&text.font}},
         {"size", &text.size, 6, 200},
         {"line_height", &text.line_height, 0.8, 4},
         {"spacing", &text.spacing, 0, 100},
         {"wide_spacing", &text.wide_spacing, 0, 100},
         {"color", &text.color},
         {"style", &text.style},
         {"comma_rest", &text.comma_rest, 0, 5},
         {"stop_rest", &text.stop_rest, 0, 5},
         {"blip_gap", &text.blip_gap, 0, 5},
         {"follows_voice", &text.follows_voice}});
    add(all, "text", beats(text.beats));
}

void add_box(Settings& all, Theme::Box& box) {
    add(all, "box", {{"rows", &box.rows, 1, 50}, {"columns", &box.columns, 1, 50}});
    add(all, "box", pair("margin", box.margin));
    add(all, "box", pair("padding", box.padding));
    add(all, "box.panel", panel(box.panel));
}

void add_name(Settings& all, Theme::Name& name) {
    add(all, "name",
        {{"size", &name.size, 6, 200}, {"color", &name.color}, {"text", &name.text}, {"style", &name.style}});
    add(all, "name", pair("padding", name.padding));
    add(all, "name.panel", panel(name.panel));
}

void add_buttons(Settings& all, const std::string& group, Theme::Buttons& buttons) {
    add(all, group, {{"color", &buttons.color}, {"focus_color", &buttons.focus_color}, {"accent", &buttons.accent}});
    add(all, group + ".panel", panel(buttons.panel));
    add(all, group + ".focus_panel", panel(buttons.focus_panel));
}

void add_choices(Settings& all, Theme::Choices& choices) {
    add(all, "choices",
        {{"size", &choices.size, 6, 200}, {"width", &choices.width, 100, 4000}, {"gap", &choices.gap, 0, 200}});
    add(all, "choices", pair("padding", choices.padding));
    add_buttons(all, "choices", choices.buttons);
}

void add_bubble(Settings& all, Theme::Bubble& bubble) {
    add(all, "bubble",
        {{"width", &bubble.width, 100, 4000},
         {"rows", &bubble.rows, 1, 50},
         {"size", &bubble.size, 6, 200},
         {"tail", &bubble.tail, 0, 100}});
    add(all, "bubble", pair("padding", bubble.padding));
    add(all, "bubble.panel", panel(bubble.panel));
}

}  // namespace

std::vector<ThemeSetting> settings_of(Theme& theme) {
    Settings all;
    add(all, "stage",
        {{"width", &theme.stage.size.x, 240, 4096},
         {"height", &theme.stage.size.y, 180, 4096},
         {"top", &theme.stage.top},
         {"bottom", &theme.stage.bottom},
         {"dim", &theme.stage.dim},
         {"pixel_art", &theme.stage.pixel_art}});
    add_text(all, theme.text);
    add(all, "emphasis",
        {{"color", &theme.emphasis.color}, {"style", &theme.emphasis.style}, {"jolt", &theme.emphasis.jolt, 0, 40}});
    add(all, "emphasis", beats(theme.emphasis.beats));
    add_box(all, theme.box);
    add(all, "page", pair("margin", theme.page.margin));
    add(all, "page.panel", panel(theme.page.panel));
    add_bubble(all, theme.bubble);
    add_name(all, theme.name);
    add(all, "prompt",
        {{"color", &theme.prompt.color},
         {"size", &theme.prompt.size, 2, 200},
         {"bob", &theme.prompt.bob, 0, 50},
         {"period", &theme.prompt.period, 0.4, 10},
         {"image", ThemeSetting::Image{&theme.prompt.image}},
         {"more_image", ThemeSetting::Image{&theme.prompt.more_image}}});
    add_choices(all, theme.choices);
    add_buttons(all, "interrupt", theme.interrupt.buttons);
    add(all, "interrupt", {{"exit", &theme.interrupt.exit}});
    add(all, "card",
        {{"size", &theme.card.size, 6, 400},
         {"color", &theme.card.color},
         {"shade", &theme.card.shade},
         {"style", &theme.card.style}});
    add(all, "controls",
        {{"size", &theme.controls.size, 6, 100},
         {"color", &theme.controls.color},
         {"active_color", &theme.controls.active_color}});
    add(all, "auto", {{"pause", &theme.reading.pause, 0, 30}});
    add(all, "auto", beats(theme.reading.beats));
    for (const Cue cue : all_cues) add(all, "sounds", {{std::string(to_string(cue)), &theme.sounds[cue]}});
    add(all, "sounds", {{"duck", &theme.duck, 0, 1}});
    return all;
}

}  // namespace katari
