#include "stage/mode_badge.hpp"

namespace katari {
namespace {

constexpr Seconds message_length{2.5};
constexpr Seconds message_fade{0.25};

const char* name_of(Mode mode) {
    switch (mode) {
        case Mode::fast_forward: return "Fast-forward";
        case Mode::skip: return "Skipping";
        case Mode::jump: return "Jumping";
        default: return "Auto";
    }
}

const char* explain(StopReason reason) {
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
        tell(explain(change.reason), now);
    } else if (change.mode != Mode::normal) {
        put_up(name_of(change.mode), now, never);
    } else {
        until_ = std::min(until_, now);
    }
}

void ModeBadge::tell(std::string message, Seconds now) {
    put_up(std::move(message), now, now + message_length);
}

void ModeBadge::put_up(std::string text, Seconds now, Seconds until) {
    if (now >= until_) since_ = now;
    until_ = until;
    text_ = std::move(text);
    label_.emplace(text_, presentation_.theme.controls.size * 1.25F, presentation_);
}

Vec2 ModeBadge::padding() const {
    return Vec2{1.2F, 0.35F} * presentation_.theme.controls.size;
}

void ModeBadge::prepare(const Easel& easel) {
    if (!label_) return;
    label_->prepare(easel);
    panel_.prepare(presentation_.theme.choices.buttons.focus_panel, label_->size() + padding() * 2, easel);
}

void ModeBadge::draw(Frame& frame) {
    if (!label_) return;
    const Theme& theme = presentation_.theme;
    const float opacity = frame.progress_since(since_, state_ease) * (1 - frame.progress_since(until_, message_fade));
    const Vec2 corner{theme.box.margin.x, theme.box.margin.y * 0.6F};
    panel_.draw(corner, faded(white, opacity), frame);
    label_->draw(corner + padding(), theme.choices.buttons.focus_color, opacity, frame);
}

}  // namespace katari
