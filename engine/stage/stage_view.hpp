#pragma once

#include "playback/playthrough.hpp"
#include "scenery/scene_view.hpp"
#include "stage/choice_menu.hpp"
#include "stage/control_bar.hpp"
#include "stage/dialogue_box.hpp"
#include "stage/question_box.hpp"
#include "stage/title_card.hpp"
#include "ui/badge.hpp"

namespace katari {

/// What a play-through looks like: it keeps each part of the picture in step with the story, and draws them.
class StageView {
public:
    /// What is drawn. A host game or a film wants no buttons, and a host may have a picture of its own.
    enum class Parts : std::uint8_t {
        all,
        story,  ///< All but the row of controls and the end card.
        words,  ///< Like `story`, but without the scenery.
    };

    /// All that it is given must outlive it.
    StageView(const PlayContext& context, Graphics& graphics, const Playthrough& playthrough);

    /// Brings every part up to date with the play-through. This is where layout happens.
    void follow(Seconds now);
    void show_mode(const event::ModeChanged& change, Seconds now);
    void notify(Phrase message, Seconds now);
    void show_only(Parts parts);
    void set_hidden(bool hidden, Seconds now);

    /// Replaces `list` with the picture at `now`, and gives the time at which it next changes.
    /// It rasterises only if something new has been shown, or the window has changed.
    Seconds draw(Seconds now, PixelSize window, DrawList& list);

    bool is_hidden() const { return hidden_; }
    const Viewport& viewport() const { return viewport_; }
    /// Each is null when it is not up.
    ChoiceMenu* menu() { return menu_ ? &*menu_ : nullptr; }
    const TitleCard* card() const { return card_ ? &*card_ : nullptr; }
    QuestionBox* question() { return question_ ? &*question_ : nullptr; }
    /// Says that a part has been changed, and must be prepared again.
    void invalidate() { prepared_ = false; }
    /// The sounds that may soon be needed, if that has changed since the last call.
    std::optional<std::vector<std::string>> take_expected_sounds() {
        return std::exchange(expected_sounds_, std::nullopt);
    }
    ControlBar& controls() { return controls_; }
    const Badge& badge() const { return badge_; }

private:
    PaintContext paint_context() const { return {graphics_, viewport_, presentation_.theme.stage.pixel_art}; }
    Rect menu_area() const;
    Rect portrait_frame(const StoryState& state) const;
    void follow_offer(const StoryState& state);
    void follow_opacity(Seconds now);
    void prepare(bool everything);
    void look_ahead();

    const Story& story_;
    const Playthrough& playthrough_;
    Presentation presentation_;
    Graphics& graphics_;

    bool timers_;  ///< Whether choices can run out of time.

    ScenePictures pictures_;
    SceneView scene_;
    DialogueBox box_;
    ControlBar controls_;
    Badge badge_;
    std::optional<ChoiceMenu> menu_;
    std::optional<QuestionBox> question_;
    std::optional<TitleCard> card_;
    std::optional<std::vector<std::string>> expected_sounds_;

    Parts parts_ = Parts::all;
    bool hidden_ = false;
    Eased opacity_{state_ease, 1};  ///< Of all but the scenery.
    Eased box_opacity_{state_ease, 1};
    bool box_is_stale_ = false;  ///< Its line belongs to a scene that has gone.
    std::uint64_t revision_ = 0;
    bool prepared_ = false;
    Rect speaker_bounds_;
    Viewport viewport_;
};

}  // namespace katari
