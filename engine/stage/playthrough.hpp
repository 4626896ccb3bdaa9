#pragma once

#include "stage/live_line.hpp"
#include "stage/preferences.hpp"
#include "stage/read_marks.hpp"

namespace katari {

/// A story being played in time: it hands the director's lines to the text subsystem, and moves on
/// when the player or a mode says so. It draws nothing. `now` is the caller's clock, and never goes back.
/// Whatever runs the story may throw `StoryError`.
class Playthrough {
public:
    /// All that it is given by reference must outlive it.
    Playthrough(const Story& story, StoryState state, Presentation presentation, SkipPolicy skip, ReadMarks& marks,
                Seconds now);

    void update(Seconds now);
    /// When `update` next has something to do.
    Seconds deadline() const;

    /// Completes what is still typing; otherwise moves on. It also ends skip and jump.
    void advance(Seconds now);
    /// `nth` counts from 0, over the options on offer.
    void choose(std::size_t nth, Seconds now);
    void hold_fast_forward(bool held);
    void toggle_skip();
    void toggle_auto(Seconds now);
    void jump();
    /// Ends every mode.
    void calm();

    const StoryState& state() const { return state_; }
    Mode mode() const { return mode_; }
    /// Null before the first line.
    const LiveLine* line() const { return line_ ? &*line_ : nullptr; }
    /// Whether the line is waiting for the player.
    bool prompting() const { return prompting_; }
    /// Goes up with each new moment and each new page.
    std::uint64_t revision() const { return revision_; }

    /// The caller reads these after a step, and clears them.
    std::vector<Event>& events() { return events_; }

private:
    bool racing() const { return mode_ == Mode::fast_forward || mode_ == Mode::skip; }
    StopReason reason_to_stop() const;
    void settle_mode(StopReason reason = StopReason::none);
    void stop_hurrying(StopReason reason);

    void show_moment(Seconds now);
    void show_line(Seconds now);
    bool play_line(Seconds now);
    void announce_stop();
    Seconds time_to_go_on() const;
    bool moves_on_by_itself() const;
    void leave_stop(Seconds now);
    bool line_stays_up() const;
    void go_on(Seconds now);
    void jump_further(Seconds now);

    const Story& story_;
    StoryState state_;
    Presentation presentation_;
    SkipPolicy skip_policy_;
    ReadMarks& marks_;

    std::optional<LiveLine> line_;
    Seconds stretch_began_{};  ///< When the line last started towards a stop.
    bool announced_ = false;   ///< The present stop has been reached, and its events given.
    bool prompting_ = false;

    bool fast_forward_held_ = false;
    bool skipping_ = false;
    std::optional<std::size_t> lines_jumped_;
    std::optional<Seconds> auto_since_;
    Mode mode_ = Mode::normal;

    std::uint64_t revision_ = 0;
    std::vector<Event> events_;
};

}  // namespace katari
