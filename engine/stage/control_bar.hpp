#pragma once

#include "playback/events.hpp"
#include "stage/action.hpp"
#include "ui/label.hpp"
#include "ui/panel.hpp"

namespace katari {

/// The quiet row of buttons under the box.
class ControlBar {
public:
    explicit ControlBar(const Presentation& presentation);

    std::optional<Action> action_at(Vec2 point) const;
    Rect bounds(Action action) const;

    void remove_buttons() { buttons_.clear(); }
    std::size_t size() const { return buttons_.size(); }

    void set_hovered(std::optional<Action> action, Seconds now);
    void set_pressed(std::optional<Action> action, Seconds now);
    void set_mode(Mode mode, Seconds now);

    void prepare(const PaintContext& paint);
    void draw(float opacity, Frame& frame);

private:
    struct Button {
        Action action;
        Label name;
        Rect bounds;
        Eased hover{state_ease};
        Eased press{state_ease / 2};
        Eased active{state_ease};
    };

    void aim(Eased Button::*state, std::optional<Action> action, Seconds now);

    const Theme::Controls& style_;
    PanelStyle backing_style_;
    std::vector<Button> buttons_;
    Rect bounds_;
    Panel backing_;
};

}  // namespace katari
