#include "playback/box_layout.hpp"

#include <algorithm>

namespace katari {
namespace {

Rect inset(Rect rect, Vec2 padding) {
    return {rect.x + padding.x, rect.y + padding.y, rect.width - 2 * padding.x, rect.height - 2 * padding.y};
}

BoxLayout bubble_around(Vec2 text, const Theme& theme) {
    const Vec2 padding = theme.bubble.padding;
    // The prompt has a corner to itself.
    return {.kind = Layout::bubble,
            .panel = {0, 0, text.x + 2 * padding.x + theme.prompt.size, text.y + 2 * padding.y},
            .text = {padding.x, padding.y, text.x, text.y}};
}

}  // namespace

BoxLayout BoxLayout::of(const Theme& theme, Layout kind, bool vertical, bool with_portrait) {
    const auto& box = theme.box;
    const Rect stage{0, 0, theme.stage.size.x, theme.stage.size.y};
    const float row = theme.text.size * theme.text.line_height;
    if (kind == Layout::page) {
        const Rect panel = inset(stage, theme.page.margin);
        return {kind, vertical, panel, inset(panel, {box.padding.x, 1.5F * box.padding.y})};
    }
    const Rect room = inset(stage, box.margin);
    if (vertical) {
        const float width = static_cast<float>(box.columns) * row + 2 * box.padding.y;
        const Rect panel{room.right() - width, room.y, width, room.height};
        return {Layout::box, true, panel, inset(panel, {box.padding.y, box.padding.x})};
    }
    if (kind == Layout::bubble) {
        const float height = static_cast<float>(theme.bubble.rows) * theme.bubble.size * theme.text.line_height;
        return bubble_around({std::min(theme.bubble.width, room.width - 2 * theme.bubble.padding.x), height}, theme);
    }
    const float height = static_cast<float>(box.rows) * row + 2 * box.padding.y;
    const Rect panel{room.x, room.bottom() - height, room.width, height};
    BoxLayout layout{kind, false, panel, inset(panel, box.padding)};
    if (with_portrait) {
        const float side = std::min(layout.text.height, layout.text.width / 3);
        layout.portrait = {panel.x + box.padding.y, layout.text.y, side, side};
        const float left = layout.portrait.right() + box.padding.y;
        layout.text = {left, layout.text.y, layout.text.right() - left, layout.text.height};
    }
    return layout;
}

TextBox BoxLayout::text_box(const Presentation& presentation) const {
    TextBox box =
        presentation.text_box(kind == Layout::bubble ? presentation.theme.bubble.size : presentation.theme.text.size);
    box.vertical = vertical;
    box.width = vertical ? text.height : text.width;
    box.height = vertical ? text.width : text.height;
    return box;
}

float name_room(const BoxLayout& layout, const Theme& theme) {
    return std::max(layout.text.width - 2 * theme.name.padding.x, theme.name.size);
}

Rect room_for_options(const BoxLayout& layout, const Theme& theme, std::optional<float> text_bottom) {
    const Vec2 margin = theme.box.margin;
    const Rect box = BoxLayout::of(theme).panel;
    const float top = margin.y * 1.7F;  // Clear of the mode badge.
    const auto between = [&](float from, float to) {
        // Where a panel leaves no room, the options go over it.
        const bool has_room = text_bottom && to - from >= theme.stage.size.y / 5;
        return has_room ? Rect{box.x, from, box.width, to - from} : Rect{box.x, top, box.width, box.bottom() - top};
    };
    if (layout.kind == Layout::page)
        return between(text_bottom.value_or(0) + theme.choices.gap * 2, layout.text.bottom());
    if (layout.kind == Layout::bubble) return between(theme.stage.size.y * 0.55F, box.bottom());
    if (!layout.vertical) return between(top, box.y - theme.name.size * 1.6F);
    return {margin.x, layout.panel.y, std::max(layout.panel.x - 2 * margin.x, theme.choices.size * 8),
            layout.panel.height};
}

bool is_vertical(const RichText& text, const Theme& theme) {
    return text.has(TagKind::vertical) || std::ranges::count(theme.text.style, TagKind::vertical, &Tag::kind) > 0;
}

BoxedText animate_in_box(const RichText& text, const Presentation& presentation, Layout kind, bool with_portrait) {
    const Theme& theme = presentation.theme;
    const BoxLayout layout = BoxLayout::of(theme, kind, is_vertical(text, theme), with_portrait);
    TextBox box = layout.text_box(presentation);
    AnimatedText line = animate(text, theme.text.style, box, presentation);
    if (layout.kind != Layout::bubble) return {layout, std::move(line)};

    // The rows break as before, but are aligned within a bubble that just holds them.
    box.width = std::ceil(std::ranges::max(line.layout.pages, {}, &Page::width).width) + 1;
    const float height =
        std::max(box.size * box.line_height, std::ranges::max(line.layout.pages, {}, &Page::height).height);
    return {bubble_around({box.width, height}, theme), animate(text, theme.text.style, box, presentation)};
}

}  // namespace katari
