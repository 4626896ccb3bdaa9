#include "stage/mode_badge.hpp"

namespace katari {
namespace {

constexpr Seconds message_length{1.8};
constexpr Seconds message_fade{0.25};

Phrase name_of(Mode mode) {
    switch (mode) {
        case Mode::fast_forward: return "Fast-forward";
        case Mode::skip: return "Skipping";
        case Mode::jump: return "Jumping";
        default: return "Auto";
    }
}

Phrase explain(StopReason reason) {
    switch (reason) {
        case StopReason::new_line: return "Stopped at a line you have not read";
        case StopReason::choice: return "Stopped at a choice";
        case StopReason::question: return "Stopped at a question";
        case StopReason::endless: return "Stopped: the story goes round and round";
        default: return "Stopped at the end";
    }
}

}  // namespace

void ModeBadge::show(const event::ModeChanged& change, Seconds now) {
    if (change.reason != StopReason::none) {
        tell(presentation_.say(explain(change.reason)), now);
    } else if (change.mode != Mode::normal) {
        put_up(presentation_.say(name_of(change.mode)), now, never);
    } else {
        until_ = std::min(until_, now);
    }
}

void ModeBadge::tell(std::string message, Seconds now) {
    const Seconds reading = presentation_.theme.reading.beats.narrow * static_cast<double>(message.size());
    put_up(std::move(message), now, now + message_length + reading);
}

void ModeBadge::put_up(std::string text, Seconds now, Seconds until) {
    if (now >= until_) since_ = now;
    until_ = until;
    prepared_with_.reset();
    text_ = std::move(text);
    TextBox box = presentation_.text_box(presentation_.theme.controls.size * 1.25F);
    box.width = presentation_.theme.stage.size.x * 0.6F;
    box.align = Align::left;
    label_.emplace(RichText{text_}, box, presentation_);
}

Vec2 ModeBadge::padding() const {
    return Vec2{1.2F, 0.35F} * presentation_.theme.controls.size;
}

void ModeBadge::draw(const PaintContext& paint, Frame& frame) {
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
