#include "stage/control_bar.hpp"

#include <algorithm>

#include "playback/box_layout.hpp"

namespace katari {
namespace {

struct Control {
    Action action;
    Phrase name;
};

/// From the right, so that a narrow stage keeps the menu, from which all else can be reached.
constexpr std::array controls{Control{Action::menu, "Menu"},
                              Control{Action::hide_box, "Hide"},
                              Control{Action::backlog, "Log"},
                              Control{Action::jump, "Jump"},
                              Control{Action::skip, "Skip"},
                              Control{Action::fast_forward, "Fast"},
                              Control{Action::automatic, "Auto"},
                              Control{Action::roll_forward, "Forward"},
                              Control{Action::roll_back, "Back"},
                              Control{Action::quick_load, "Quick load"},
                              Control{Action::quick_save, "Quick save"}};

constexpr float padding_ems = 0.8F;

std::optional<Action> action_of(Mode mode) {
    switch (mode) {
        case Mode::fast_forward: return Action::fast_forward;
        case Mode::skip: return Action::skip;
        case Mode::jump: return Action::jump;
        case Mode::automatic: return Action::automatic;
        case Mode::normal: break;
    }
    return std::nullopt;
}

}  // namespace

ControlBar::ControlBar(const Presentation& presentation) : style_(presentation.theme.controls) {
    const Theme& theme = presentation.theme;
    const Color shade = faded(theme.box.panel.bottom, 0.86F);
    backing_style_ = {.top = shade, .bottom = shade, .corner = theme.box.panel.corner};

    const Rect box = BoxLayout::of(theme).panel;
    const float height = style_.size * 1.8F;
    bounds_ = {0, std::min(box.bottom() + (theme.box.margin.y - height) / 2, theme.stage.size.y - height), 0, height};
    for (const Control& control : controls) {
        Label name(presentation.say(control.name), style_.size, presentation);
        const float width = name.size().x + 2 * padding_ems * style_.size;
        if (bounds_.width + width > box.width) break;
        bounds_.width += width;
        bounds_.x = box.right() - bounds_.width;
        buttons_.push_back({control.action, std::move(name), {bounds_.x, bounds_.y, width, height}});
    }
}

std::optional<Action> ControlBar::action_at(Vec2 point) const {
    const auto button =
        std::ranges::find_if(buttons_, [point](const Button& each) { return contains(each.bounds, point); });
    return button == buttons_.end() ? std::nullopt : std::optional(button->action);
}

Rect ControlBar::bounds(Action action) const {
    const auto button = std::ranges::find(buttons_, action, &Button::action);
    return button == buttons_.end() ? Rect{} : button->bounds;
}

void ControlBar::set_hovered(std::optional<Action> action, Seconds now) {
    aim(&Button::hover, action, now);
}

void ControlBar::set_pressed(std::optional<Action> action, Seconds now) {
    aim(&Button::press, action, now);
}

void ControlBar::set_mode(Mode mode, Seconds now) {
    aim(&Button::active, action_of(mode), now);
}

void ControlBar::aim(Eased Button::*state, std::optional<Action> action, Seconds now) {
    for (Button& button : buttons_) (button.*state).aim_at(button.action == action ? 1 : 0, now);
}

void ControlBar::prepare(const PaintContext& paint) {
    backing_.prepare(backing_style_, {bounds_.width, bounds_.height}, paint);
    for (Button& button : buttons_) button.name.prepare(paint);
}

void ControlBar::draw(float opacity, Frame& frame) {
    if (opacity <= 0 || buttons_.empty()) return;
    backing_.draw({bounds_.x, bounds_.y}, faded(white, opacity), frame);
    for (Button& button : buttons_) {
        const float lit = std::max(frame.read(button.active), 0.7F * frame.read(button.hover));
        const Color ink = mix(style_.color, style_.active_color, lit);
        const Vec2 middle{button.bounds.x + style_.size * padding_ems,
                          centre(button.bounds).y + frame.read(button.press)};
        button.name.draw(middle - Vec2{0, button.name.size().y / 2}, ink, opacity, frame);
    }
}

}  // namespace katari
