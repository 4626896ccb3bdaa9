#include "settings/legible_theme.hpp"

namespace katari {
namespace {

void scale_text(Theme& theme, float factor) {
    for (float* length : {&theme.text.size, &theme.text.spacing, &theme.text.wide_spacing, &theme.bubble.size,
                          &theme.bubble.width, &theme.name.size, &theme.choices.size, &theme.choices.width}) {
        *length *= factor;
    }
    // The row of buttons has only the box's margin to grow into.
    theme.controls.size *= std::clamp(factor, 1.F, 1.35F);
    if (factor <= 1) return;
    // A box that grew in step would hide the stage, so it has fewer rows and more pages.
    const auto fit = [&](int& count, float size, float room) {
        count = std::min(count, std::max(2, static_cast<int>(room / (size * theme.text.line_height))));
    };
    fit(theme.box.rows, theme.text.size, theme.stage.size.y * 0.4F);
    fit(theme.bubble.rows, theme.bubble.size, theme.stage.size.y * 0.45F);
    fit(theme.box.columns, theme.text.size, theme.stage.size.x * 0.4F);
}

/// It keeps light on dark or dark on light, which the colours in the story's lines were chosen for.
void raise_contrast(Theme& theme) {
    const Color text = theme.text.color;
    const bool is_light = text.red + text.green + text.blue > 3 * 128;
    const Color ink = is_light ? white : black;
    const Color ground = is_light ? black : white;
    const Color accent = is_light ? Color{255, 230, 0} : Color{0, 0, 190};
    const auto plain = [&](Color edge, float width) {
        return PanelStyle{ground, ground, edge, edge, width, theme.box.panel.corner};
    };

    theme.box.panel = theme.page.panel = theme.bubble.panel = plain(ink, 2);
    theme.choices.buttons = theme.interrupt.buttons = {ink, accent, accent, plain(ink, 1), plain(accent, 4)};
    theme.text.color = theme.card.color = theme.controls.color = ink;
    theme.prompt.color = theme.controls.active_color = accent;
    theme.emphasis.color = is_light ? Color{255, 110, 110} : Color{160, 0, 0};
    theme.card.shade = ground;
    theme.card.style.clear();
    theme.box.opacity = 1;
}

}  // namespace

Theme make_legible(Theme theme, const Legibility& legibility) {
    scale_text(theme, legibility.text_size);
    theme.box.opacity = legibility.box_opacity;
    if (legibility.high_contrast) raise_contrast(theme);
    if (!legibility.font.empty()) {
        theme.text.font = legibility.font + ", " + theme.text.font;
        theme.text.font_is_fixed = true;
    }
    return theme;
}

}  // namespace katari
