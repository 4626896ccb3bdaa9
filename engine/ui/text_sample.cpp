#include "ui/text_sample.hpp"

namespace katari {
namespace {

constexpr Seconds sample_rest{2.5};

TextBox sample_box(const Presentation& presentation) {
    const Theme& theme = presentation.theme;
    TextBox box = presentation.text_box(theme.text.size);
    box.width = theme.stage.size.x - 2 * (theme.box.margin.x + theme.box.padding.x);
    return box;
}

}  // namespace

TextSample::TextSample(const RichText& text, const Presentation& presentation, Seconds now)
    : theme_(presentation.theme),
      began_(now),
      text_(animate(text, theme_.text.style, sample_box(presentation), presentation)) {
    const Vec2 margin = theme_.box.margin;
    const float height = text_.layout.pages.front().height + theme_.box.padding.y;
    bounds_ = {margin.x, theme_.stage.size.y - margin.y * 0.7F - height, theme_.stage.size.x - 2 * margin.x, height};
}

void TextSample::prepare(const PaintContext& paint) {
    panel_.prepare(theme_.box.panel, {bounds_.width, bounds_.height}, paint);
    painter_.emplace(text_, 0, paint.viewport.scale, paint.graphics);
}

void TextSample::draw(float opacity, Frame& frame) {
    if (!painter_) return;
    const Seconds round = text_.timeline.duration() + sample_rest;
    const Seconds clock{std::fmod((frame.now - began_).count(), round.count())};
    const Vec2 corner{bounds_.x, bounds_.y};
    panel_.draw(corner, faded(white, opacity * theme_.box.opacity), frame);
    const Vec2 text = frame.viewport.to_pixels(corner + Vec2{theme_.box.padding.x, theme_.box.padding.y / 2});
    const Seconds still =
        painter_->draw(RevealTime::unattended(text_.timeline, clock), {text, theme_.text.color, opacity}, frame.list);
    frame.change_at(frame.now + std::min(still, round - clock));
}

}  // namespace katari
