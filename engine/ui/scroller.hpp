#pragma once

#include <map>

#include "ui/menu_row.hpp"

namespace katari {

/// Keeps just those items of a page that fit in an area laid out. It scrolls by whole lines of items.
class Scroller {
public:
    Scroller(const MenuPage& page, Rect area, const Presentation& presentation);

    std::size_t columns() const { return columns_; }
    /// The first line in view.
    std::size_t top() const { return top_; }
    void scroll_to(std::ptrdiff_t line);
    /// Scrolls no further than it must to bring an item into view.
    void reveal(std::size_t item);

    /// The items in view, by their number on the page.
    std::map<std::size_t, MenuRow>& rows() { return rows_; }
    std::optional<std::size_t> item_at(Vec2 point) const;
    /// How much of the area's height they fill.
    float height() const { return height_; }
    void move_down(float distance);

    /// The scroll bar and its handle. Both are empty if all the items fit.
    Rect track() const;
    Rect handle() const;
    void drag_handle_to(float y);

private:
    MenuRow& row(std::size_t item);
    float line_height(std::size_t line);
    std::size_t top_ending_at(std::size_t line);
    std::size_t lines() const { return (page_.count + columns_ - 1) / columns_; }

    const MenuPage& page_;
    Rect area_;
    const Presentation& presentation_;
    std::size_t columns_;
    float gap_;
    float row_width_;
    std::map<std::size_t, MenuRow> rows_;
    std::size_t top_ = 0;
    std::size_t last_top_ = 0;
    float height_ = 0;
};

}  // namespace katari
