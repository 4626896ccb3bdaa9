#include "stage/dialogue_box.hpp"

namespace katari {
namespace {

/// Whether text in `ink` is hard to read on `plate`.
bool too_alike(Color ink, Color plate) {
    const auto brightness = [](Color color) { return (2 * color.red + 7 * color.green + color.blue) / 10; };
    return std::abs(brightness(ink) - brightness(plate)) < 85;
}

}  // namespace

DialogueBox::DialogueBox(const Presentation& presentation)
    : presentation_(presentation),
      theme_(presentation.theme),
      layout_(BoxLayout::of(theme_, false)),
      prompt_(theme_.prompt, presentation.motion) {}

void DialogueBox::show(const LiveLine& line, const Speaker* speaker, const RichText& name) {
    const TextLayout& text = line.text().layout;
    line_ = &line;
    page_.reset();
    layout_ = BoxLayout::of(theme_, text.vertical);
    leftwards_ = !text.clusters.empty() && text.clusters.front().paragraph_level % 2 == 1;
    name_.reset();
    if (speaker == nullptr || name.text.empty()) return;

    name_color_ = speaker->color.value_or(theme_.name.color);
    name_.emplace(name, presentation_.text_box(theme_.name.size), presentation_, theme_.name.style);
    const float room = std::max(layout_.text.width - 2 * theme_.name.padding.x, theme_.name.size);
    if (const float width = name_->size().x; width > room) {
        name_.emplace(name, presentation_.text_box(theme_.name.size * room / width), presentation_, theme_.name.style);
    }
}

Vec2 DialogueBox::plate_size() const {
    return name_ ? name_->size() + theme_.name.padding * 2 : Vec2{};
}

void DialogueBox::prepare(const Easel& easel) {
    if (line_ == nullptr) return;
    panel_.prepare(theme_.box.panel, {layout_.panel.width, layout_.panel.height}, easel);
    prompt_.prepare(easel);
    page_.emplace(line_->text(), line_->stop().page, easel.viewport.scale, easel.graphics);
    if (!name_) return;
    name_->prepare(easel);
    plate_.prepare(theme_.name.panel, plate_size(), easel);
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
    panel_.draw(Vec2{panel.x, panel.y} + shift, faded(white, opacity), frame);
    draw_name(shift, opacity, frame);
    const Vec2 corner = frame.viewport.to_pixels(Vec2{layout_.text.x, layout_.text.y} + shift);
    frame.change_at(frame.now + page_->draw(time, {corner, theme_.text.color, opacity}, frame.list));
    if (!prompting) return;

    const float inset = theme_.box.padding.y;
    const Vec2 middle{leftwards_ || layout_.vertical ? panel.x + inset : panel.right() - inset, panel.bottom() - inset};
    prompt_.draw(middle + shift, !line_->at_last_stop(), line_->arrival(), opacity, frame);
}

void DialogueBox::draw_name(Vec2 shift, float opacity, Frame& frame) {
    if (!name_) return;
    const Vec2 size = plate_size();
    const Vec2 padding = theme_.name.padding;
    const bool at_right = leftwards_ || layout_.vertical;
    const float outdent = layout_.vertical ? 0 : padding.x;
    const Vec2 corner = shift + Vec2{at_right ? layout_.text.right() + outdent - size.x : layout_.text.x - outdent,
                                     layout_.panel.y - size.y * 0.6F};
    plate_.draw(corner, faded(name_color_, opacity), frame);

    // A speaker's colour may be one on which the theme's lettering would vanish.
    const Color ink = theme_.name.text;
    const Color opposite = too_alike(ink, white) ? black : white;
    const bool tinted = theme_.name.panel.top.alpha > 0;
    name_->draw(corner + padding, !tinted ? name_color_ : too_alike(ink, name_color_) ? opposite : ink, opacity, frame);
}

}  // namespace katari
