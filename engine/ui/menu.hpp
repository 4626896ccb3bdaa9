#pragma once

#include "base/input.hpp"
#include "ui/scroller.hpp"
#include "ui/text_sample.hpp"

namespace katari {

/// What a key or a button does in a menu.
enum class MenuAction : std::uint8_t {
    up,
    down,
    left,
    right,
    page_up,
    page_down,
    scroll_up,
    scroll_down,
    accept,
    back
};

/// Where the player is on a page.
struct MenuPlace {
    std::size_t focus = 0;
    std::size_t top = 0;
};

/// A page on screen. It never calls an item's callback itself, since that may destroy the menu: `press` and `point`
/// return the callback, or an empty one, for the caller to run.
class Menu {
public:
    /// With no `back`, it cannot be left. With a `place` it was up already, and does not fade in.
    Menu(MenuPage page, Callback back, std::optional<MenuPlace> place, Presentation presentation, Seconds now);
    Menu(const Menu&) = delete;
    Menu& operator=(const Menu&) = delete;

    Callback press(MenuAction action, Seconds now);
    Callback point(const PointerInput& pointer, Seconds now);
    void draw(const PaintContext& paint, Frame& frame);

    const MenuPage& page() const { return page_; }
    MenuPlace place() const { return {focus_, scroller_.top()}; }
    /// Null on an empty page.
    const MenuRow* focused();
    /// The items in view, and the button that leaves.
    std::vector<MenuRow*> rows();

private:
    struct Press {
        Vec2 point;
        std::size_t top = 0;    ///< The first line in view when it began.
        bool on_track = false;  ///< It began on the scroll bar.
        bool has_dragged = false;
    };

    Rect place_parts();
    void focus_on(std::ptrdiff_t item, Seconds now);
    void scroll_to(std::ptrdiff_t line, Seconds now);
    void drag(Vec2 point, Seconds now);
    MenuRow* row_at(Vec2 point);

    MenuPage page_;
    Callback back_;
    Presentation presentation_;
    Seconds opened_;
    Label title_;
    Vec2 title_corner_;
    std::optional<Label> note_;
    Vec2 note_corner_;
    std::optional<MenuRow> back_button_;
    std::optional<TextSample> sample_;
    Scroller scroller_;

    std::size_t focus_ = 0;
    std::optional<Press> press_;
    Viewport viewport_;
    std::optional<std::uint64_t> prepared_with_;  ///< The atlas's generation at the last `prepare`.
};

}  // namespace katari
