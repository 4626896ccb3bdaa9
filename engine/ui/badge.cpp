#include "ui/badge.hpp"

namespace katari {
namespace {

constexpr Seconds message_length{1.8};
constexpr Seconds message_fade{0.25};

}  // namespace

void Badge::show_briefly(std::string text, Seconds now) {
    const Seconds reading = presentation_.theme.reading.beats.narrow * static_cast<double>(text.size());
    show_until(std::move(text), now, now + message_length + reading);
}

void Badge::show_until(std::string text, Seconds now, Seconds until) {
    if (now >= until_) since_ = now;
    until_ = until;
    prepared_with_.reset();
    text_ = std::move(text);
    TextBox box = presentation_.text_box(presentation_.theme.controls.size * 1.25F);
    box.width = presentation_.theme.stage.size.x * 0.6F;
    box.align = Align::left;
    label_.emplace(RichText{text_}, box, presentation_);
}

Vec2 Badge::padding() const {
    return Vec2{1.2F, 0.35F} * presentation_.theme.controls.size;
}

void Badge::draw(const PaintContext& paint, Frame& frame) {
    if (!label_) return;
    if (const std::pair wanted{paint.graphics.atlas.generation(), paint.viewport.scale}; prepared_with_ != wanted) {
        prepared_with_ = wanted;
        label_->prepare(paint);
        panel_.prepare(presentation_.theme.choices.buttons.focus_panel, label_->size() + padding() * 2, paint);
    }
    const Theme& theme = presentation_.theme;
    const float opacity = frame.progress_since(since_, state_ease) * (1 - frame.progress_since(until_, message_fade));
    const float room = theme.stage.size.x - 2 * (theme.box.margin.x + padding().x) - label_->size().x;
    const Vec2 corner{theme.box.margin.x + across_ * room, theme.box.margin.y * 0.6F};
    panel_.draw(corner, faded(white, opacity), frame);
    label_->draw(corner + padding(), theme.choices.buttons.focus_color, opacity, frame);
}

}  // namespace katari
