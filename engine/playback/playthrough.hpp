#pragma once

#include "playback/live_line.hpp"
#include "playback/modes.hpp"
#include "playback/play_context.hpp"
#include "story/snapshot.hpp"

namespace katari {

/// A story being played in time: it hands the director's lines to the text subsystem, and moves on
/// when the player, a mode or a timer says so. It draws nothing. `now` is the caller's clock, and
/// never goes back. Whatever runs the story may throw `StoryError`, after which it must `begin` or `resume`.
class Playthrough {
public:
    /// Nothing is shown until `begin` or `resume`.
    explicit Playthrough(PlayContext context);

    /// What an `earlier` play-through has spent or shown stays so, and its journal goes on.
    void begin(Index<Scene> scene, Memory memory, Seconds now, const Snapshot* earlier = nullptr);

    /// Resumes on the page where the snapshot's line was left, whole and silent.
    void resume(Snapshot snapshot, Seconds now);
    /// Types out again the line that has just been taken up.
    void replay(Seconds now);
    /// Rolls back or forward to a moment of the history, if it may. Lasting variables stay as they are.
    bool go_to(std::size_t moment, Seconds now);
    /// With the present as it now stands. It is empty until there has been a line, a choice or a question.
    const History& history();
    Snapshot snapshot();

    /// Whether the state is an interlude or the end, so that the history's present is already behind it.
    bool is_beyond_history() const { return state_.moment == Moment::interlude || state_.moment == Moment::end; }
    /// The last moment of the history that had options, before this one.
    std::optional<std::size_t> last_choice() const { return history_.last_choice(is_beyond_history()); }

    void update(Seconds now);
    /// When `update` next has something to do.
    Seconds deadline() const;

    /// Completes what is still typing or moving; otherwise moves on. It also ends skip and jump.
    void advance(Seconds now);
    /// `nth` counts from 0, over the options on offer.
    void choose(std::size_t nth, Seconds now);
    /// Lets a timed choice go unanswered.
    void stay_silent(Seconds now);
    /// False if the text will not do.
    bool answer(std::string_view text, Seconds now);

    /// It takes hold from the next step, and is in any save from now on.
    void set_variable(std::size_t variable, Value value);

    void hold_fast_forward(bool held);
    void toggle_skip();
    void toggle_auto(Seconds now) { modes_.toggle_auto(now); }
    void jump();
    /// Until the story next moves on, no timer or `[next]` makes it.
    void wait_for_player() { waits_for_player_ = true; }
    void stop_all_modes() { modes_.stop_all(); }

    const StoryState& state() const { return state_; }
    Mode mode() const { return modes_.current(); }
    /// Null before the first line.
    const LiveLine* line() const { return line_ ? &*line_ : nullptr; }
    /// Whether the line is waiting for the player.
    bool prompting() const { return prompting_; }
    /// Whether the state's options can still be taken.
    bool is_offering() const { return offering_; }
    Seconds moment_began() const { return moment_began_; }
    /// When the offer runs out; `never` if it does not.
    Seconds offer_ends() const;
    /// Goes up whenever there is something new to lay out.
    std::uint64_t revision() const { return revision_; }

    /// The caller reads these after a step, and clears them.
    std::vector<Event>& events() { return events_; }

private:
    StopReason reason_to_stop() const;
    void stop_if_barred();

    template <class Move>
    void direct(Move move);
    void proceed(Seconds now);
    void show_moment(Seconds now);
    void record_moment();
    Counter lasting_ahead_at(std::size_t moment) const;
    void restore(std::size_t stop, std::size_t commands_given, Seconds now);
    void make_line(Seconds now, bool voiced);
    void open_offer();
    void start_line(Seconds now);

    bool play_moment(Seconds now);
    bool play_line(Seconds now);
    void announce_stop();
    Seconds time_to_go_on() const;
    bool moves_on_by_itself() const;
    void leave_stop(Seconds now);
    bool line_stays_up() const;
    void go_on(Seconds now);
    void jump_further(Seconds now);

    PlayContext context_;
    const Story& story_;
    std::vector<Event> events_;
    Modes modes_{events_};
    StoryState state_;
    History history_;
    JournalEntries unrecorded_;  ///< What has happened since the history's present.
    Seconds moment_began_{};
    std::uint64_t revision_ = 0;

    std::optional<LiveLine> line_;
    Seconds stretch_began_{};  ///< When the line last started towards a stop.
    Seconds voice_ends_{};
    bool announced_ = false;  ///< The present stop has been reached, and its events given.
    bool prompting_ = false;

    bool waits_for_player_ = false;
    bool offering_ = false;
    Seconds least_offer_{};
    std::optional<std::size_t> interruption_;  ///< Taken, and waiting for the line to shatter.
    std::size_t lines_jumped_ = 0;
};

}  // namespace katari
