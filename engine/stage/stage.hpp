#pragma once

#include <utility>

#include "base/input.hpp"
#include "stage/stage_view.hpp"

/// A play-through that can be seen and touched. `StageView` keeps the scenery, the box, the options and the controls in
/// step with a `Playthrough`, and draws them. `Stage` owns both, and turns the player's actions and pointer into moves.
/// It gives draw lists and events, and knows nothing of windows, keys or sound cards, so the game, the library and the
/// tests share it.
namespace katari {

/// `graphics`, and all that `context` refers to, must outlive it. Whatever runs the story may throw `StoryError`.
class Stage {
public:
    /// Starts a play-through at `scene`.
    Stage(const PlayContext& context, Graphics& graphics, Index<Scene> scene, Memory memory, Seconds now,
          const Snapshot* earlier = nullptr);
    /// Resumes one.
    Stage(const PlayContext& context, Graphics& graphics, Snapshot snapshot, Seconds now);

    /// Resumes one on this stage, keeping what has been painted.
    void resume(Snapshot snapshot, Seconds now);
    /// After a `StoryError`, resumes at the last thing shown, and waits there so that the fault does not repeat itself.
    void step_back(Seconds now);
    /// Types out again the line that has just been resumed.
    void replay(Seconds now);

    void press(Action action, Seconds now);
    void release(Action action, Seconds now);
    /// `nth` counts from 0, over the options on offer.
    void pick(std::size_t nth, Seconds now);
    void point(const PointerInput& pointer, Seconds now);
    /// Rolls to a moment of the history, if the story allows it.
    void go_to(std::size_t moment, Seconds now);
    void type(const TextInput& text, Seconds now);
    void edit(EditKey key, Seconds now);
    void replace_typed(std::string text, Seconds now);
    void set_variable(std::size_t variable, Value value) { playthrough_.set_variable(variable, std::move(value)); }
    /// Lets go of whatever is held, as when the window loses the keyboard.
    void release_all(Seconds now);
    /// Lets go of whatever is held, and ends every mode.
    void stop_modes(Seconds now);
    /// Runs on through any transitions, to something that the history holds.
    void settle(Seconds now);

    void set_being_read_aloud(bool is_being_read, Seconds now) {
        playthrough_.set_being_read_aloud(is_being_read, now);
    }

    void update(Seconds now);
    /// Replaces `list` with the picture at `now`, and gives the time at which `update` and `draw` are next due.
    Seconds draw(Seconds now, PixelSize window, DrawList& list);

    /// The caller reads these after a step, and clears them.
    std::vector<Event>& events() { return events_; }
    /// After a `StoryError`: `events`, with those of the step that failed. Only `resume` or `step_back` may follow.
    std::vector<Event>& events_until_fault();
    /// What the player has pressed that is not the stage's to do.
    std::optional<Action> take_request() { return std::exchange(request_, std::nullopt); }
    /// Where the player is typing, in real pixels; nothing if they are not.
    std::optional<PixelRect> text_field();
    /// Whether the player has dismissed the end.
    bool is_over() const { return over_; }

    const Playthrough& playthrough() const { return playthrough_; }
    const History& history() { return playthrough_.history(); }
    Snapshot snapshot() { return playthrough_.snapshot(); }
    StageView& view() { return view_; }

private:
    void advance(Seconds now);
    void roll(Action action, Seconds now);
    void submit(Seconds now);
    bool is_deliberate(Seconds now, bool aimed);
    void move_focus(int step, Seconds now);
    void focus(std::optional<std::size_t> nth, Seconds now);
    void hover(Vec2 point, Seconds now);
    void press_pointer(Vec2 point, Seconds now);
    void release_pointer(Vec2 point, Seconds now);
    void follow_playthrough(Seconds now);

    Playthrough playthrough_;
    StageView view_;
    std::vector<Event> events_;

    Seconds last_tap_ = -never;  ///< The last press that was, or may have been, meant to advance.
    Seconds menu_opened_{};
    std::optional<Vec2> pointer_;
    std::optional<Action> control_held_;
    std::optional<Action> request_;
    bool over_ = false;
};

}  // namespace katari
