#pragma once

#include "story/state.hpp"
#include "ui/label.hpp"
#include "ui/panel.hpp"

namespace katari {

/// The options of one choice, as buttons.
class ChoiceMenu {
public:
    /// The buttons are fitted into `area`, in more columns and then smaller if they must be.
    ChoiceMenu(std::span<const OfferedOption> options, Rect area, const Theme::Buttons& look,
               const Presentation& presentation, Seconds now);

    std::optional<std::size_t> option_at(Vec2 point) const;
    Rect bounds(std::size_t nth) const { return buttons_[nth].bounds; }
    std::size_t size() const { return buttons_.size(); }

    bool is_shrunk() const { return shrink_ < 1; }

    std::optional<std::size_t> focus() const { return focus_; }
    void set_focus(std::optional<std::size_t> nth, Seconds now);
    std::optional<std::size_t> pressed() const { return pressed_; }
    void set_pressed(std::optional<std::size_t> nth, Seconds now);

    void prepare(const PaintContext& paint);
    /// A bar drains until `ends`, unless that is `never`.
    void draw(float opacity, Seconds ends, Frame& frame);

private:
    struct Button {
        Label number;
        Label text;
        Rect bounds;
        Eased focus{state_ease};
        Eased press{state_ease / 2};
        Panel panel;
        Panel focus_panel;
    };

    bool try_layout(std::span<const OfferedOption> options, Rect area, std::size_t columns,
                    const Presentation& presentation);

    const Theme::Choices& style_;
    const Theme::Buttons& look_;
    Motion motion_;
    Seconds opened_;
    float shrink_ = 1;
    std::vector<Button> buttons_;
    std::optional<std::size_t> focus_;
    std::optional<std::size_t> pressed_;
};

}  // namespace katari
