#pragma once

#include "ui/label.hpp"
#include "ui/menu_page.hpp"
#include "ui/panel.hpp"

namespace katari {

/// One item of a menu, laid out as a button.
class MenuRow {
public:
    /// `room` is its width, and the most height that it may take.
    MenuRow(MenuItem item, Vec2 room, Align align, const Presentation& presentation);

    const MenuItem& item() const { return item_; }
    Rect bounds() const { return {corner_.x, corner_.y, size_.x, size_.y}; }
    void move_to(Vec2 corner) { corner_ = corner; }
    void set_focused(bool focused, Seconds now) { focus_.aim_at(focused ? 1 : 0, now); }

    /// Each is empty if there is nothing to do.
    Callback on_activate() const { return item_.activate; }
    Callback on_adjust(int step) const;
    Callback on_click(Vec2 point) const;

    void prepare(const PaintContext& paint);
    void draw(float opacity, Frame& frame);

private:
    MenuItem item_;
    const Theme::Buttons* look_;
    Vec2 padding_;
    Vec2 corner_;
    Vec2 size_;
    Rect picture_place_;  ///< Each place is from the corner.
    Rect text_place_;
    Rect value_place_;

    std::optional<Label> text_;
    std::optional<Label> heading_;
    std::optional<Label> value_;
    std::vector<Label> arrows_;
    Picture picture_;
    PixelSize picture_size_;
    Panel panel_;
    Panel focus_panel_;
    Eased focus_{state_ease};
};

/// The size of a menu's text.
float menu_text_size(const Theme& theme);

}  // namespace katari
