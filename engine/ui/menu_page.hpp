#pragma once

#include <functional>
#include <optional>

#include "base/bitmap.hpp"
#include "markup/rich_text.hpp"

/// What a menu holds, with nothing of how it is drawn or operated.
namespace katari {

using Callback = std::function<void()>;

struct MenuItem {
    RichText text;
    Callback activate;
    std::string heading;  ///< Small, above the text.
    std::optional<Color> heading_color;
    std::string value;  ///< At the right.
    /// Called with -1 or 1, for left or right, or for a click on the value.
    std::function<void(int)> adjust;
    bool has_arrows = false;          ///< Whether its value has an arrow at each side.
    std::function<Bitmap()> picture;  ///< Asked for only once the item is drawn. An empty one leaves a blank.

    /// For reading aloud.
    std::string spoken() const {
        return (heading.empty() ? "" : heading + ": ") + text.plain() + (value.empty() ? "" : ": " + value);
    }
};

enum class MenuShape : std::uint8_t {
    title,   ///< A short column at the left, under large letters.
    dialog,  ///< A short column in the middle.
    list,
    grid,
};

struct MenuPage {
    std::string name;  ///< For the trace.
    std::string title;
    MenuShape shape = MenuShape::list;
    std::size_t count = 0;
    /// It is asked only for those in view, so a page may be long.
    std::function<MenuItem(std::size_t)> item;
    std::size_t focus = 0;
    std::optional<RichText> sample;  ///< Played over and over, below the items.
    std::string note;                ///< Something that the player should know, under the title.

    static MenuPage of(std::string name, std::string title, MenuShape shape, std::vector<MenuItem> items) {
        const std::size_t count = items.size();
        return {std::move(name), std::move(title), shape, count,
                [items = std::move(items)](std::size_t nth) { return items[nth]; }};
    }
};

}  // namespace katari
