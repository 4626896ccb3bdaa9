#include "ui/label.hpp"

namespace katari {

Label::Label(RichText text, const TextBox& box, Presentation presentation, const std::vector<Tag>& style) {
    presentation.speed = 0;
    text_ = std::make_unique<AnimatedText>(animate(std::move(text), style, box, presentation));
}

void Label::prepare(const PaintContext& paint) {
    painter_.emplace(*text_, 0, paint.viewport.scale, paint.graphics);
}

void Label::draw(Vec2 corner, Color ink, float opacity, Frame& frame) {
    if (!painter_ || opacity <= 0) return;
    const RevealTime time = RevealTime::unattended(text_->timeline, frame.now);
    frame.change_at(frame.now + painter_->draw(time, {frame.viewport.to_pixels(corner), ink, opacity}, frame.list));
}

}  // namespace katari
