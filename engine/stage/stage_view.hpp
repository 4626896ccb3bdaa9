#pragma once

#include "stage/backdrop_view.hpp"
#include "stage/choice_menu.hpp"
#include "stage/control_bar.hpp"
#include "stage/dialogue_box.hpp"
#include "stage/end_card.hpp"
#include "stage/mode_badge.hpp"
#include "stage/playthrough.hpp"

namespace katari {

/// What a play-through looks like: it keeps each part of the picture in step with the story, and draws them.
class StageView {
public:
    /// All that it is given must outlive it.
    StageView(const Story& story, const Playthrough& playthrough, const Presentation& presentation, Graphics& graphics);

    /// Brings every part up to date with the play-through. This is where layout happens.
    void follow(Seconds now);
    void show_mode(const event::ModeChanged& change, Seconds now);
    void tell(std::string message, Seconds now);
    void set_hidden(bool hidden, Seconds now);

    /// Replaces `list` with the picture at `now`, and gives the time at which it next changes.
    /// It rasterises only if something new has been shown, or the window has changed.
    Seconds draw(Seconds now, PixelSize window, DrawList& list);

    bool is_hidden() const { return hidden_; }
    const Viewport& viewport() const { return viewport_; }
    /// Each is null when it is not up.
    ChoiceMenu* menu() { return menu_ ? &*menu_ : nullptr; }
    const EndCard* end_card() const { return end_card_ ? &*end_card_ : nullptr; }
    ControlBar& controls() { return controls_; }
    const ModeBadge& badge() const { return badge_; }

private:
    Rect menu_area() const;
    void prepare(bool everything);

    const Story& story_;
    const Playthrough& playthrough_;
    Presentation presentation_;
    Graphics& graphics_;

    BackdropView backdrop_;
    DialogueBox box_;
    ControlBar controls_;
    ModeBadge badge_;
    std::optional<ChoiceMenu> menu_;
    std::optional<EndCard> end_card_;

    bool hidden_ = false;
    Eased presence_{state_ease, 1};
    std::uint64_t revision_ = 0;
    bool prepared_ = false;
    Viewport viewport_;
};

}  // namespace katari
