#include "stage/dialogue_box.hpp"

namespace katari {
namespace {

/// Whether text in `ink` is hard to read on `plate`.
bool too_alike(Color ink, Color plate) {
    const auto brightness = [](Color color) { return (2 * color.red + 7 * color.green + color.blue) / 10; };
    return std::abs(brightness(ink) - brightness(plate)) < 85;
}

const PanelStyle& panel_style(const Theme& theme, Layout layout) {
    switch (layout) {
        case Layout::box: break;
        case Layout::page: return theme.page.panel;
        case Layout::bubble: return theme.bubble.panel;
    }
    return theme.box.panel;
}

/// The colour of a name, on a plate that is tinted with its speaker's colour.
Color name_ink(const Theme& theme, Color speaker_color) {
    const bool has_plate = theme.name.panel.top.alpha > 0;
    if (!has_plate) return speaker_color;
    const Color ink = theme.name.text;
    if (!too_alike(ink, speaker_color)) return ink;
    return too_alike(ink, white) ? black : white;
}

}  // namespace

DialogueBox::DialogueBox(const Presentation& presentation)
    : presentation_(presentation),
      theme_(presentation.theme),
      layout_(BoxLayout::of(theme_)),
      prompt_(theme_.prompt, presentation.motion) {}

void DialogueBox::show(const LiveLine& line, const Speaker* speaker, const RichText& name) {
    const TextLayout& text = line.text().layout;
    line_ = &line;
    page_.reset();
    layout_ = line.box();
    right_to_left_ = !text.clusters.empty() && text.clusters.front().paragraph_level % 2 == 1;
    name_.reset();
    if (speaker == nullptr || name.text.empty() || layout_.kind != Layout::box) return;

    name_color_ = speaker->color.value_or(theme_.name.color);
    name_.emplace(name, presentation_.text_box(theme_.name.size), presentation_, theme_.name.style);
    const float room = name_room(layout_, theme_);
    if (const float width = name_->size().x; width > room) {
        name_.emplace(name, presentation_.text_box(theme_.name.size * room / width), presentation_, theme_.name.style);
    }
}

void DialogueBox::clear() {
    line_ = nullptr;
    page_.reset();
    layout_ = BoxLayout::of(theme_);
}

Vec2 DialogueBox::plate_size() const {
    return name_ ? name_->size() + theme_.name.padding * 2 : Vec2{};
}

float DialogueBox::text_bottom() const {
    return layout_.text.y + (line_ != nullptr ? line_->text().layout.pages[line_->stop().page].height : 0);
}

/// Above the speaker if there is room, and otherwise beside their head. Gives the tip of its tail.
std::optional<Vec2> DialogueBox::place_bubble(Rect speaker) {
    layout_ = line_->box();
    if (layout_.kind != Layout::bubble) return std::nullopt;
    const Vec2 size{layout_.panel.width, layout_.panel.height};
    const Vec2 stage = theme_.stage.size;
    const float tail = theme_.bubble.tail;
    const float edge = theme_.box.margin.y / 2;
    const Vec2 head{centre(speaker).x, speaker.y + std::min(speaker.height / 2, speaker.width * 0.46F)};
    const bool above = speaker.y - tail - size.y >= 3 * edge;
    const bool on_right = head.x <= stage.x / 2;
    const float beside = speaker.width * 0.3F + tail;
    Vec2 corner = above ? Vec2{head.x - size.x / 2, speaker.y - tail - size.y}
                        : Vec2{on_right ? head.x + beside : head.x - beside - size.x, head.y - size.y * 0.6F};
    corner = {std::max(edge, std::min(corner.x, stage.x - edge - size.x)),
              std::max(edge, std::min(corner.y, stage.y - 2 * edge - size.y))};
    for (Rect* part : {&layout_.panel, &layout_.text})
        *part = {part->x + corner.x, part->y + corner.y, part->width, part->height};

    const auto along_side = [&](float wanted, float length) {
        const float end = std::min(length / 2, theme_.bubble.panel.corner + tail);
        return std::clamp(wanted, end, length - end);
    };
    if (tail == 0) return std::nullopt;
    return above ? Vec2{along_side(head.x - corner.x, size.x), size.y + tail}
                 : Vec2{on_right ? -tail : size.x + tail, along_side(head.y - corner.y, size.y)};
}

void DialogueBox::prepare(Rect speaker, std::vector<const Picture*> faces, const PaintContext& paint) {
    if (line_ == nullptr) return;
    faces_ = std::move(faces);
    const std::optional<Vec2> tail = place_bubble(speaker);
    panels_[layout_.kind].prepare(panel_style(theme_, layout_.kind), {layout_.panel.width, layout_.panel.height}, paint,
                                  tail);
    prompt_.prepare(paint);
    page_.emplace(line_->text(), line_->stop().page, paint.viewport.scale, paint.graphics);
    if (!name_) return;
    name_->prepare(paint);
    plate_.prepare(theme_.name.panel, plate_size(), paint);
}

void DialogueBox::draw(bool prompting, float opacity, Frame& frame) {
    if (!page_ || opacity <= 0) return;
    const RevealTime time = line_->at(frame.now);
    const Vec2 knock = jolt(line_->text(), time) * theme_.emphasis.jolt;
    if (knock != Vec2{}) frame.change_at(frame.now);
    // Whole pixels keep the text and the box moving as one.
    const float scale = frame.viewport.scale;
    const Vec2 shift{std::round(knock.x * scale) / scale, std::round(knock.y * scale) / scale};

    const Rect& panel = layout_.panel;
    panels_[layout_.kind].draw(Vec2{panel.x, panel.y} + shift, faded(white, opacity * theme_.box.opacity), frame);
    if (!faces_.empty() && !layout_.portrait.empty()) {
        const Vec2 corner = frame.viewport.to_pixels(Vec2{layout_.portrait.x, layout_.portrait.y} + shift);
        frame.add(placed(*faces_[std::min(line_->commands_given(), faces_.size() - 1)], corner, faded(white, opacity)));
    }
    draw_name(shift, opacity, frame);
    const Vec2 corner = frame.viewport.to_pixels(Vec2{layout_.text.x, layout_.text.y} + shift);
    frame.change_at(frame.now + page_->draw(time, {corner, theme_.text.color, opacity}, frame.list));
    if (!prompting) return;

    const bool bubble = layout_.kind == Layout::bubble;
    const float inset = bubble ? theme_.bubble.padding.y + theme_.prompt.size * 0.6F : theme_.box.padding.y;
    const bool at_left = !bubble && layout_.portrait.empty() && (right_to_left_ || layout_.vertical);
    const Vec2 middle{at_left ? panel.x + inset : panel.right() - inset, panel.bottom() - inset};
    prompt_.draw(middle + shift, !line_->at_last_stop(), line_->arrival(), opacity, frame);
}

void DialogueBox::draw_name(Vec2 shift, float opacity, Frame& frame) {
    if (!name_) return;
    const Vec2 size = plate_size();
    const Vec2 padding = theme_.name.padding;
    const bool at_right = right_to_left_ || layout_.vertical;
    const float outdent = layout_.vertical ? 0 : padding.x;
    const Vec2 corner = shift + Vec2{at_right ? layout_.text.right() + outdent - size.x : layout_.text.x - outdent,
                                     layout_.panel.y - size.y * 0.6F};
    plate_.draw(corner, faded(name_color_, opacity), frame);
    name_->draw(corner + padding, name_ink(theme_, name_color_), opacity, frame);
}

}  // namespace katari
