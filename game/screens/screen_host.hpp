#pragma once

#include "play/appearance.hpp"
#include "play/game_clock.hpp"
#include "scenery/static_scenery.hpp"
#include "ui/menu.hpp"

namespace katari {

/// The screens that are open, one over another, and the scenery behind them. Each is kept as the function that makes
/// its page, so that it can be made again when what it shows has changed. Only the one on top has a `Menu`.
class ScreenHost {
public:
    using PageMaker = std::function<MenuPage()>;
    using KeyCatcher = std::function<void(const std::string& key)>;
    struct Answer {
        Phrase label;
        Callback act;  ///< May be empty.
    };

    /// Both must outlive it.
    ScreenHost(const Appearance& appearance, const GameClock& clock) : appearance_(appearance), clock_(clock) {}
    ScreenHost(const ScreenHost&) = delete;
    ScreenHost& operator=(const ScreenHost&) = delete;

    void open(PageMaker make_page);
    /// Opens a question with the focus on the first of `answers`. Each closes it, and then acts.
    void ask(std::string question, std::vector<Answer> answers);
    /// Opens a question whose safe answer has the focus. The other answer is labelled `yes`, and calls `on_yes`.
    void confirm(std::string question, Phrase yes, Callback on_yes);
    /// Opens a screen that waits for one key, gives it to `use`, and closes.
    void ask_for_key(PageMaker make_page, KeyCatcher use);
    /// Closes the screen on top, which there must be.
    void close();
    void close_all();
    /// Has the page on top made again, with the player's place on it kept.
    void refresh();

    bool is_open() const { return !screens_.empty(); }
    /// The one on top; null if no screen is open.
    Menu* menu();
    /// Empty unless the screen on top is waiting for a key.
    KeyCatcher key_catcher() const { return is_open() ? screens_.back().catcher : KeyCatcher(); }

    /// Shows the scenery of `state` behind the screens.
    void set_background(const StoryState& state);
    void clear_background() { background_.reset(); }
    /// A screen must be open.
    void draw(const PaintContext& paint, Frame& frame);

private:
    struct OpenScreen {
        PageMaker make_page;
        KeyCatcher catcher;
        std::optional<MenuPlace> place;  ///< Where the player was, when its menu was last dropped.
    };

    const Appearance& appearance_;
    const GameClock& clock_;
    std::vector<OpenScreen> screens_;
    std::optional<Menu> menu_;
    std::optional<StaticScenery> background_;
};

}  // namespace katari
