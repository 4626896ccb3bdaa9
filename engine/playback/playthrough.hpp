#pragma once

#include "playback/live_line.hpp"
#include "playback/modes.hpp"
#include "playback/play_context.hpp"
#include "story/snapshot.hpp"

/// A story being played in time. The director only steps from one moment to the next; a `Playthrough` decides when it
/// should, as the player, a mode or a timer says. Each line becomes a `LiveLine`, which is laid out and typed, and each
/// moment goes into the history. Whatever happens is reported as events, which `Soundscape` turns into sound. Nothing
/// here draws or reads a clock, so a window, a film and a test all get the same play from it.
namespace katari {

/// What a play-through is doing. A line has a stop at each wait, at the end of each page, and at its own end. For each,
/// it goes from `typing` to `resting` or `prompting`, and then through `leaving` if the stop has an exit to play.
enum class Phase : std::uint8_t {
    stopped,      ///< It has not begun, or the story has thrown `StoryError`.
    typing,       ///< The line is on its way to a stop.
    resting,      ///< At a stop, from which it will go on by itself.
    prompting,    ///< At a stop, waiting for the player. Auto mode may still move it on.
    leaving,      ///< The stop's exit is playing.
    interrupted,  ///< The player has taken one of the line's interruptions, and the line is breaking off.
    choosing,
    asking,
    interlude,
    ended,
};

/// `now` is the caller's clock, and never goes back. Whatever runs the story may throw `StoryError`, after which it
/// must `begin` or `resume`.
class Playthrough {
public:
    /// Nothing is shown until `begin` or `resume`.
    explicit Playthrough(PlayContext context);

    /// What an `earlier` play-through has spent or shown stays so, and its journal goes on.
    void begin(Index<Scene> scene, Memory memory, Seconds now, const Snapshot* earlier = nullptr);

    /// Resumes on the page where the snapshot's line was left, whole and silent.
    void resume(Snapshot snapshot, Seconds now);
    /// Types out again the line that has just been resumed.
    void replay(Seconds now);
    /// Rolls back or forward to a moment of the history, if it may. Lasting variables stay as they are.
    bool go_to(std::size_t moment, Seconds now);
    /// Its present moment is first brought up to date. It is empty until there has been a line, a choice or a question.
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
    /// False if the text is not a valid answer, or nothing is being asked.
    bool answer(std::string_view text, Seconds now);

    /// It takes effect from the next step, and is in any save from now on.
    void set_variable(std::size_t variable, Value value);

    void hold_fast_forward(bool held);
    void toggle_skip();
    void toggle_auto(Seconds now) { modes_.toggle_auto(now); }
    void jump();
    /// Until the story next moves on, no timer or `[next]` makes it.
    void wait_for_player() { waits_for_player_ = true; }
    /// While the screen is being read aloud, no line or card moves on by itself, and no offer runs out.
    void set_being_read_aloud(bool is_being_read, Seconds now);
    void stop_all_modes() { modes_.stop_all(); }

    const StoryState& state() const { return state_; }
    Mode mode() const { return modes_.current(); }
    /// Null before the first line.
    const LiveLine* line() const { return line_ ? &*line_ : nullptr; }
    Phase phase() const { return phase_; }
    bool prompting() const { return phase_ == Phase::prompting; }
    /// Whether the state's options can still be taken.
    bool is_offering() const;
    Seconds moment_began() const { return moment_began_; }
    /// When the line's voice will have been heard.
    Seconds voice_ends() const { return voice_ends_; }
    /// When the offer runs out; `never` if it does not.
    Seconds offer_ends() const;
    /// Goes up whenever there is something new to lay out.
    std::uint64_t revision() const { return revision_; }

    /// The caller reads these after a step, and clears them.
    std::vector<Event>& events() { return events_; }

private:
    /// As a count of a line's stops or commands.
    static constexpr std::size_t all = std::numeric_limits<std::size_t>::max();

    /// Of a line that has options, which the player may take while it is up.
    struct Interruptions {
        Seconds least_time{};  ///< For which they are on offer, however fast the text is.
        bool have_lapsed = false;
        std::size_t taken = 0;  ///< In `Phase::interrupted`.
    };

    StopReason reason_to_stop() const;
    void stop_hurrying_if_due();

    template <class Move>
    void direct(Move move);
    void enter_moment();
    void leave_moment();
    void proceed(Seconds now);
    void show_moment(Seconds now);
    void record_moment();
    Counter lasting_ahead_at(std::size_t moment) const;
    void restore(std::size_t stop, std::size_t commands_given, Seconds now);
    void make_line(Seconds now, bool voiced);
    void offer_interruptions();
    void start_line(Seconds now);

    bool play_moment(Seconds now);
    bool play_line(Seconds now);
    void rest_at_stop();
    Seconds time_to_go_on() const;
    bool is_line_leaving() const { return phase_ == Phase::leaving || phase_ == Phase::interrupted; }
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
    Phase phase_ = Phase::stopped;

    std::optional<LiveLine> line_;  ///< The last line. It stays up during a choice or a question.
    Seconds typing_began_{};        ///< When the line last started towards a stop.
    Seconds voice_ends_{};
    Seconds speech_ends_ = -never;  ///< `never` until the speech service says that it has.
    Seconds unread_{};              ///< The reading time that the last line moved on without.
    Interruptions interruptions_;

    bool waits_for_player_ = false;
    std::size_t lines_jumped_ = 0;
};

}  // namespace katari
