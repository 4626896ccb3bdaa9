#include "stage/playthrough.hpp"

#include <utility>

#include "stage/box_layout.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

/// How long skip and fast-forward leave each page up: enough to glimpse where the story is.
constexpr Seconds racing_interval{0.045};
/// How soon auto mode may act after it is turned on.
constexpr Seconds auto_grace{0.4};
/// A jump works in slices, so that the window stays alive and a press can stop it.
constexpr std::size_t lines_in_a_slice = 50'000;
/// Past this, a jump is going round a loop.
constexpr std::size_t longest_jump = 3'000'000;

}  // namespace

Playthrough::Playthrough(const Story& story, StoryState state, Presentation presentation, SkipPolicy skip,
                         ReadMarks& marks, Seconds now)
    : story_(story),
      state_(std::move(state)),
      presentation_(std::move(presentation)),
      skip_policy_(skip),
      marks_(marks) {
    constexpr std::size_t events_in_a_step = 64;
    events_.reserve(events_in_a_step);
    show_moment(now);
}

void Playthrough::update(Seconds now) {
    if (mode_ == Mode::jump) jump_further(now);
    // Lines that wait for nothing could follow each other for ever at one instant.
    constexpr int most_stops_at_once = 100;
    for (int stops = 0; stops < most_stops_at_once && mode_ != Mode::jump && play_line(now);) ++stops;
}

Seconds Playthrough::deadline() const {
    if (mode_ == Mode::jump) return -never;
    if (state_.moment != Moment::line || !line_) return never;
    return announced_ ? time_to_go_on() : std::min(line_->next_signal_time(), line_->arrival());
}

void Playthrough::advance(Seconds now) {
    if (skipping_ || lines_jumped_) return stop_hurrying(StopReason::none);
    const std::uint64_t seen = revision_;
    update(now);
    // A press is for what was on screen, not for what has only now taken its place.
    if (state_.moment != Moment::line || !line_ || revision_ != seen) return;
    if (!announced_) {
        line_->complete(now, events_);
    } else if (line_->departure() != never) {
        go_on(now);
    } else {
        events_.emplace_back(event::CueSounded{Cue::advance});
        leave_stop(now);
    }
    update(now);
}

void Playthrough::choose(std::size_t nth, Seconds now) {
    if (state_.moment != Moment::choice || nth >= state_.options.size()) return;
    events_.emplace_back(event::Pick{nth + 1});
    events_.emplace_back(event::CueSounded{Cue::choose});
    katari::choose(story_, state_, nth);
    show_moment(now);
}

void Playthrough::hold_fast_forward(bool held) {
    fast_forward_held_ = held && state_.moment == Moment::line;
    settle_mode();
}

void Playthrough::toggle_skip() {
    skipping_ = !skipping_;
    settle_mode();
    if (skipping_ && reason_to_stop() != StopReason::none) stop_hurrying(reason_to_stop());
}

void Playthrough::toggle_auto(Seconds now) {
    auto_since_ = auto_since_ ? std::nullopt : std::optional(now);
    settle_mode();
}

void Playthrough::jump() {
    if (!lines_jumped_) lines_jumped_ = 0;
    settle_mode();
    if (reason_to_stop() != StopReason::none && lines_jumped_ == 0) stop_hurrying(reason_to_stop());
}

void Playthrough::calm() {
    auto_since_.reset();
    fast_forward_held_ = false;
    stop_hurrying(StopReason::none);
}

StopReason Playthrough::reason_to_stop() const {
    if (state_.moment != Moment::line) return state_.moment == Moment::choice ? StopReason::choice : StopReason::end;
    return skip_policy_ == SkipPolicy::read && !marks_.has(state_.place) ? StopReason::new_line : StopReason::none;
}

void Playthrough::settle_mode(StopReason reason) {
    const Mode mode = lines_jumped_        ? Mode::jump
                      : fast_forward_held_ ? Mode::fast_forward
                      : skipping_          ? Mode::skip
                      : auto_since_        ? Mode::automatic
                                           : Mode::normal;
    if (mode == mode_) return;
    mode_ = mode;
    events_.emplace_back(event::ModeChanged{mode, reason});
}

void Playthrough::stop_hurrying(StopReason reason) {
    skipping_ = false;
    lines_jumped_.reset();
    if (state_.moment != Moment::line) fast_forward_held_ = false;
    settle_mode(reason);
}

void Playthrough::show_moment(Seconds now) {
    ++revision_;
    prompting_ = false;
    if (state_.moment == Moment::line) show_line(now);
    if (const StopReason reason = reason_to_stop(); reason != StopReason::none) stop_hurrying(reason);
    events_.push_back(describe_moment(story_, state_));
}

void Playthrough::show_line(Seconds now) {
    if (!state_.line) return;
    const Speaker* speaker = state_.line->speaker ? &story_.speakers[*state_.line->speaker] : nullptr;
    line_.emplace(animate_in_box(state_.line->text, speaker, presentation_), speaker != nullptr ? speaker->pitch : 1,
                  now);
    stretch_began_ = now;
    announced_ = false;
}

/// Gives whether it went on from a stop, so that there may be more to do.
bool Playthrough::play_line(Seconds now) {
    if (state_.moment != Moment::line || !line_) return false;
    if (racing()) line_->complete(now, events_);
    line_->play(now, events_);
    if (now < line_->arrival()) return false;
    announce_stop();

    const Seconds due = time_to_go_on();
    if (now < due) return false;
    if (racing()) {
        go_on(now);
    } else if (line_->departure() != never) {
        go_on(due);
    } else {
        leave_stop(due);
    }
    return true;
}

void Playthrough::announce_stop() {
    if (!std::exchange(announced_, true) && line_->at_last_stop()) {
        marks_.add(state_.place);
        events_.emplace_back(event::Revealed{});
    }
    const bool waits = !racing() && !moves_on_by_itself() && line_->departure() == never;
    if (waits && !prompting_) events_.emplace_back(event::Prompt{!line_->at_last_stop()});
    prompting_ = waits;
}

bool Playthrough::moves_on_by_itself() const {
    return line_->at_last_stop() && line_->text().text.has(TagKind::next);
}

Seconds Playthrough::time_to_go_on() const {
    if (racing()) return stretch_began_ + racing_interval;
    if (line_->departure() != never) return line_->departure();
    const Seconds read = line_->arrival() + line_->stop().reading;
    // Instant text would otherwise be gone before it was seen.
    if (moves_on_by_itself()) return presentation_.speed == 0 ? read : line_->arrival();
    return auto_since_ ? std::max(read, *auto_since_ + auto_grace) : never;
}

void Playthrough::leave_stop(Seconds now) {
    if (line_->stop().exit == Seconds{} || line_stays_up()) return go_on(now);
    line_->start_leaving(now);
    prompting_ = false;
}

/// A line does not play its exit if a choice or a `[join]` is about to keep it on screen.
bool Playthrough::line_stays_up() const {
    if (!line_->at_last_stop()) return false;
    StoryState next = state_;
    proceed(story_, next);
    return next.moment == Moment::choice || (next.moment == Moment::line && next.line && next.line->fresh > 0);
}

void Playthrough::go_on(Seconds now) {
    if (line_->at_last_stop()) {
        line_->finish(now, events_);
        proceed(story_, state_);
        return show_moment(now);
    }
    const std::uint32_t page = line_->stop().page;
    line_->pass_stop(now);
    ++state_.stop;
    if (line_->stop().page != page) ++revision_;
    stretch_began_ = now;
    announced_ = prompting_ = false;
}

void Playthrough::jump_further(Seconds now) {
    line_->finish(now, events_);
    std::size_t& jumped = lines_jumped_.emplace(lines_jumped_.value_or(0));
    for (const std::size_t slice_end = jumped + lines_in_a_slice;;) {
        marks_.add(state_.place);
        proceed(story_, state_);
        if (++jumped == slice_end || reason_to_stop() != StopReason::none) break;
        if (state_.line) add_signals(*state_.line, events_);
    }
    if (state_.moment != Moment::line) {
        // The last line passed stays up during a choice. Its signals have been given.
        std::vector<Event> repeats;
        show_line(now);
        line_->finish(now, repeats);
    } else if (jumped >= longest_jump) {
        stop_hurrying(StopReason::endless);
    } else if (reason_to_stop() == StopReason::none) {
        show_line(now);
        ++revision_;
        return;
    }
    show_moment(now);
}

}  // namespace katari
