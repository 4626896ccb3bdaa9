#include "stage/box_layout.hpp"

#include <algorithm>

namespace katari {

BoxLayout BoxLayout::of(const Theme& theme, bool vertical) {
    const auto& box = theme.box;
    const Vec2 stage = theme.stage.size;
    const float row = theme.text.size * theme.text.line_height;
    if (vertical) {
        const float width = static_cast<float>(box.columns) * row + 2 * box.padding.y;
        const Rect panel{stage.x - box.margin.x - width, box.margin.y, width, stage.y - 2 * box.margin.y};
        return {panel,
                {panel.x + box.padding.y, panel.y + box.padding.x, width - 2 * box.padding.y,
                 panel.height - 2 * box.padding.x},
                true};
    }
    const float height = static_cast<float>(box.rows) * row + 2 * box.padding.y;
    const Rect panel{box.margin.x, stage.y - box.margin.y - height, stage.x - 2 * box.margin.x, height};
    return {panel,
            {panel.x + box.padding.x, panel.y + box.padding.y, panel.width - 2 * box.padding.x,
             height - 2 * box.padding.y}};
}

std::vector<Tag> base_style(const Theme& theme, const Speaker* speaker) {
    std::vector<Tag> style = theme.text.style;
    if (speaker != nullptr) style.insert(style.end(), speaker->style.begin(), speaker->style.end());
    return style;
}

bool is_vertical(const RichText& text, const std::vector<Tag>& base) {
    return text.has(TagKind::vertical) || std::ranges::count(base, TagKind::vertical, &Tag::kind) > 0;
}

AnimatedText animate_in_box(const RichText& text, const Speaker* speaker, const Presentation& presentation) {
    const std::vector<Tag> base = base_style(presentation.theme, speaker);
    TextBox box = presentation.text_box(presentation.theme.text.size);
    box.vertical = is_vertical(text, base);
    const Rect area = BoxLayout::of(presentation.theme, box.vertical).text;
    box.width = box.vertical ? area.height : area.width;
    box.height = box.vertical ? area.width : area.height;
    return animate(text, base, box, presentation);
}

}  // namespace katari
