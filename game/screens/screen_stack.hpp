#pragma once

#include "ui/menu.hpp"

namespace katari {

/// The menus that are open, one over another. Each is kept as the function that makes its page, so
/// that it can be made again when what it shows has changed.
class ScreenStack {
public:
    using Screen = std::function<MenuPage()>;
    using KeyCatcher = std::function<void(const std::string&)>;

    void open(Screen screen);
    void close();
    void close_all();
    /// Drops the menu that is up, to be made again with the player's place kept.
    void refresh();

    bool is_open() const { return !entries_.empty(); }

    /// The screen on top gives the next key to `use`, and is then closed.
    void catch_key(KeyCatcher use) { entries_.back().catcher = std::move(use); }
    /// Empty if no key is wanted.
    KeyCatcher key_catcher() const { return is_open() ? entries_.back().catcher : KeyCatcher(); }

    /// The one on top, which must exist.
    Menu& menu(const std::function<Presentation()>& presentation, Seconds now);

private:
    struct Entry {
        Screen screen;
        std::optional<MenuPlace> place;
        KeyCatcher catcher;
    };

    std::vector<Entry> entries_;
    std::optional<Menu> menu_;
};

}  // namespace katari
