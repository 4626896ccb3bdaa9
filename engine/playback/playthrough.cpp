#include "playback/playthrough.hpp"

#include <utility>

namespace katari {
namespace {

/// How long skip and fast-forward leave each page up: enough to glimpse where the story is.
constexpr Seconds racing_interval{0.045};
/// How soon auto mode may act after it is turned on, or after a voice ends.
constexpr Seconds auto_grace{0.4};
constexpr Seconds shortest_offer{2};
constexpr std::size_t all = std::numeric_limits<std::size_t>::max();
/// A jump works in slices, so that the window stays alive and a press can stop it.
constexpr std::size_t lines_in_a_slice = 50'000;
/// Past this, a jump is going round a loop.
constexpr std::size_t longest_jump = 3'000'000;

Seconds duration_at_normal_speed(const AnimatedText& line, const Theme& theme) {
    return build_timeline(line.text, line.layout, line.styles, theme, 1).duration();
}

}  // namespace

Playthrough::Playthrough(PlayContext context) : context_(std::move(context)), story_(context_.story) {
    constexpr std::size_t events_in_a_step = 64;
    events_.reserve(events_in_a_step);
    state_.translation = context_.translation;
}

template <class Move>
void Playthrough::direct(Move move) {
    const Pace pace = modes_.is_hurried() ? Pace::hurried : Pace::measured;
    Director director(story_, state_, pace, &unrecorded_);
    try {
        move(director);
    } catch (const StoryError&) {
        add_happenings(director, pace, events_);  // The steps before the faulty one have been taken.
        line_.reset();  // The state is half way to another moment, and must not amend the history.
        throw;
    }
    waits_for_player_ = false;
    add_happenings(director, pace, events_);
}

void Playthrough::begin(Index<Scene> scene, Memory memory, Seconds now, const Snapshot* earlier) {
    line_.reset();
    history_ = earlier != nullptr ? History(earlier->journal()) : History();
    unrecorded_.clear();
    direct([&](Director& director) {
        director.begin(scene, std::move(memory), earlier != nullptr ? &earlier->state : nullptr);
    });
    show_moment(now);
}

void Playthrough::resume(Snapshot snapshot, Seconds now) {
    history_ = std::move(snapshot.history);
    state_ = std::move(snapshot.state);
    unrecorded_ = std::move(snapshot.unrecorded);
    restore(state_.stop, state_.commands_given, now);
}

void Playthrough::replay(Seconds now) {
    if (state_.moment != Moment::line) return;
    ++revision_;
    state_.stop = state_.commands_given = 0;
    start_line(now);
}

bool Playthrough::go_to(std::size_t moment, Seconds now) {
    if (!history_.can_go_to(moment) || history_[moment].rollback_stops < state_.rollback_stops) return false;
    Counter lasting_ahead = lasting_ahead_at(moment);
    const Memory memory = std::move(state_.memory);
    history_.go_to(moment);
    state_ = history_[moment];
    unrecorded_.clear();
    copy_lasting(story_, memory, state_.memory);
    state_.lasting_ahead = std::move(lasting_ahead);
    history_.amend(state_);
    restore(all, all, now);
    return true;
}

/// The `lasting` changes that will have been made, and not yet reached, once play is at `moment`.
Counter Playthrough::lasting_ahead_at(std::size_t moment) const {
    Counter ahead = state_.lasting_ahead;
    const auto key_of = [](const JournalEntry& entry) {
        return entry.change() != nullptr ? entry.change()->lasting_key : 0;
    };
    for (const JournalEntry& entry : unrecorded_) {
        if (key_of(entry) != 0) ahead.increment(key_of(entry));
    }
    const std::size_t here = history_.entries_before(history_.present());
    const std::size_t there = history_.entries_before(moment);
    for (std::size_t index = std::min(here, there); index < std::max(here, there); ++index) {
        const std::uint64_t key = key_of(history_.journal()[index]);
        if (key != 0 && there < here) ahead.increment(key);
        if (key != 0 && there > here) ahead.decrement(key);
    }
    return ahead;
}

const History& Playthrough::history() {
    if (history_.empty()) return history_;
    if (!unrecorded_.empty()) {
        // Play has left the present. A save will go back to it, and must not make the same `lasting` changes again.
        StoryState present = history_.now();
        copy_lasting(story_, state_.memory, present.memory);
        present.lasting_ahead = lasting_ahead_at(history_.present());
        history_.amend(present);
    } else if (state_.moment == Moment::line && line_) {
        state_.commands_given = static_cast<std::uint32_t>(line_->commands_given());
        history_.amend(state_);
    }
    return history_;
}

Snapshot Playthrough::snapshot() {
    const History& past = history();
    return {past, state_, unrecorded_};
}

void Playthrough::restore(std::size_t stop, std::size_t commands_given, Seconds now) {
    modes_.stop_all();
    waits_for_player_ = false;
    interruption_.reset();
    line_.reset();
    ++revision_;
    moment_began_ = now;
    prompting_ = false;
    offering_ = !state_.options.empty();
    if (auto event = describe_moment(story_, state_)) events_.push_back(std::move(*event));
    make_line(now, false);
    if (!line_) return;
    const bool speaks = state_.moment == Moment::line;
    const std::size_t reached = line_->seek(speaks ? stop : all, speaks ? commands_given : all, now, events_);
    if (speaks) state_.stop = static_cast<std::uint32_t>(reached);
    if (speaks) open_offer();
}

void Playthrough::update(Seconds now) {
    if (mode() == Mode::jump) jump_further(now);
    // Lines that wait for nothing could follow each other for ever at one instant.
    constexpr int most_moments_at_once = 100;
    for (int moments = 0; moments < most_moments_at_once && mode() != Mode::jump && play_moment(now);) ++moments;
}

Seconds Playthrough::deadline() const {
    if (mode() == Mode::jump) return -never;
    if (state_.moment == Moment::interlude) return moment_began_ + state_.interlude.length;
    if (state_.moment != Moment::line || !line_) return offer_ends();
    if (interruption_) return line_->departure();
    return std::min(offer_ends(), announced_ ? time_to_go_on() : std::min(line_->next_signal_time(), line_->arrival()));
}

Seconds Playthrough::offer_ends() const {
    if (!offering_ || waits_for_player_ || !context_.preferences.timers) return never;
    if (state_.moment == Moment::choice) return moment_began_ + choice_on_offer(story_, state_)->timeout;
    // However fast the text, there is as long to interrupt as there would be at normal speed.
    return line_ && line_->at_last_stop() ? std::max(line_->arrival(), moment_began_ + least_offer_) : never;
}

void Playthrough::advance(Seconds now) {
    if (modes_.is_skipping()) return modes_.stop_hurrying(StopReason::none);
    const Seconds seen = moment_began_;
    update(now);
    // A press is for what was on screen, not for what has only now taken its place.
    if (moment_began_ != seen || (state_.moment != Moment::line && state_.moment != Moment::interlude)) return;
    if (state_.moment == Moment::interlude) {
        proceed(now);
    } else if (line_->departure() != never) {
        go_on(now);
    } else if (!announced_) {
        line_->complete(now, events_);
    } else {
        events_.emplace_back(event::CueSounded{Cue::advance});
        leave_stop(now);
    }
    update(now);
}

void Playthrough::choose(std::size_t nth, Seconds now) {
    if (!offering_ || nth >= state_.options.size()) return;
    const bool interrupts = state_.moment == Moment::line;
    events_.emplace_back(event::Pick{nth + 1});
    events_.emplace_back(event::CueSounded{interrupts ? Cue::emphasis : Cue::choose});
    if (!interrupts) {
        direct([nth](Director& director) { director.choose(nth); });
        return show_moment(now);
    }
    const std::vector<Tag>& style = context_.theme.interrupt.exit;
    const auto exit = std::ranges::find(style, TagKind::exit, &Tag::kind);
    const Range<Cluster> page = line_->text().layout.pages[line_->stop().page].clusters;
    line_->break_off(exit == style.end() ? std::nullopt : std::optional(use_of(*exit, page, context_.theme)), now);
    interruption_ = nth;
    offering_ = prompting_ = false;
    ++revision_;
}

void Playthrough::stay_silent(Seconds now) {
    if (state_.moment != Moment::choice) return;
    events_.emplace_back(event::Pick{0});
    direct([](Director& director) { director.time_out(); });
    show_moment(now);
}

bool Playthrough::answer(std::string_view text, Seconds now) {
    bool taken = false;
    if (state_.moment == Moment::question) direct([&](Director& director) { taken = director.answer(text); });
    if (!taken) return false;
    events_.emplace_back(event::CueSounded{Cue::choose});
    show_moment(now);
    return true;
}

void Playthrough::set_variable(std::size_t variable, Value value) {
    if (state_.memory.variables[variable] == value) return;
    JournalEntries entries;
    if (variable < story_.first_lasting) entries.push_back(value_entry(variable, value));
    state_.memory.variables.set(variable, std::move(value));
    if (unrecorded_.empty() && !history_.empty()) {
        history_.amend(state_, entries);
    } else {
        append(unrecorded_, std::move(entries));
    }
}

void Playthrough::hold_fast_forward(bool held) {
    const StopReason reason = reason_to_stop();
    modes_.hold_fast_forward(held && (reason == StopReason::none || reason == StopReason::new_line));
}

void Playthrough::toggle_skip() {
    modes_.toggle_skip();
    stop_if_barred();
}

void Playthrough::jump() {
    if (mode() == Mode::jump) return;
    lines_jumped_ = 0;
    modes_.start_jump();
    stop_if_barred();
}

StopReason Playthrough::reason_to_stop() const {
    if (offering_) return StopReason::choice;
    if (state_.moment == Moment::question) return StopReason::question;
    if (state_.moment == Moment::end) return StopReason::end;
    const bool unread = state_.moment == Moment::line && !interruption_ && !context_.marks.has(state_.place);
    return unread && context_.preferences.skip == SkipPolicy::read ? StopReason::new_line : StopReason::none;
}

void Playthrough::stop_if_barred() {
    if (const StopReason reason = reason_to_stop(); reason != StopReason::none) modes_.stop_hurrying(reason);
}

void Playthrough::proceed(Seconds now) {
    direct([](Director& director) { director.proceed(); });
    show_moment(now);
}

void Playthrough::show_moment(Seconds now) {
    ++revision_;
    moment_began_ = now;
    prompting_ = false;
    offering_ = !state_.options.empty();
    stop_if_barred();
    if (!is_beyond_history()) record_moment();
    if (auto event = describe_moment(story_, state_)) events_.push_back(std::move(*event));
    if (state_.moment == Moment::line) start_line(now);
}

void Playthrough::record_moment() {
    history_.record(state_, unrecorded_);
    unrecorded_.clear();
    history_.shorten_journal(story_);
}

void Playthrough::make_line(Seconds now, bool voiced) {
    if (!state_.line) return;
    const SpokenLine& spoken = *state_.line;
    const Speaker* speaker = spoken.speaker ? &story_.speakers[*spoken.speaker] : nullptr;
    const std::string& voice = std::get<step::Say>(story_.at(spoken.place).action).voice;
    const Seconds voice_length = voice.empty() || !voiced ? Seconds{} : context_.sounds.length(voice);
    voice_ends_ = voice_length > Seconds{} ? now + voice_length + auto_grace : now;

    const Theme& theme = context_.theme;
    BoxedText boxed =
        animate_in_box(spoken.text, context_.presentation(), spoken.layout, speaker != nullptr && speaker->in_box);
    AnimatedText& text = boxed.text;
    if (voice_length > Seconds{} && theme.text.follows_voice && context_.preferences.text_speed > 0) {
        text.timeline = build_timeline(text.text, text.layout, text.styles, theme,
                                       duration_at_normal_speed(text, theme) / voice_length);
    }
    // Blips would only muddy a voice.
    if (voice_length > Seconds{})
        std::erase_if(text.timeline.signals,
                      [](const Signal& signal) { return signal.what == decltype(signal.what)(Cue::blip); });
    line_.emplace(std::move(boxed), speaker != nullptr ? speaker->pitch : 1, now);
    stretch_began_ = now;
    announced_ = false;
}

void Playthrough::start_line(Seconds now) {
    make_line(now, !modes_.is_hurried());
    if (voice_ends_ > now)
        events_.emplace_back(event::VoicePlayed{std::get<step::Say>(story_.at(state_.place).action).voice});
    open_offer();
}

void Playthrough::open_offer() {
    if (!offering_) return;
    least_offer_ = std::max(shortest_offer, duration_at_normal_speed(line_->text(), context_.theme));
    events_.emplace_back(describe_options(story_, state_));
}

/// Each of these gives whether it went on, so that there may be more to do.
bool Playthrough::play_moment(Seconds now) {
    if (state_.moment == Moment::line) return play_line(now);
    const Seconds due = state_.moment == Moment::interlude && modes_.is_racing() ? now : deadline();
    if (now < due) return false;
    state_.moment == Moment::interlude ? proceed(due) : stay_silent(due);
    return true;
}

bool Playthrough::play_line(Seconds now) {
    if (now >= offer_ends()) {
        offering_ = false;
        ++revision_;
    }
    if (!interruption_) {
        if (modes_.is_racing()) line_->complete(now, events_);
        line_->play(now, events_);
        if (now < line_->arrival()) return false;
        announce_stop();
    }
    const Seconds due = time_to_go_on();
    if (now < due) return false;
    if (modes_.is_racing()) {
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
        context_.marks.add(state_.place);
        events_.emplace_back(event::Revealed{});
    }
    const bool waits = !modes_.is_racing() && (!moves_on_by_itself() || offering_) && line_->departure() == never;
    if (waits && !prompting_) events_.emplace_back(event::Prompt{!line_->at_last_stop()});
    prompting_ = waits;
}

bool Playthrough::moves_on_by_itself() const {
    return !waits_for_player_ && line_->at_last_stop() && line_->text().text.has(TagKind::next);
}

Seconds Playthrough::time_to_go_on() const {
    if (modes_.is_racing()) return stretch_began_ + racing_interval;
    if (line_->departure() != never) return line_->departure();
    const bool last = line_->at_last_stop();
    if (last && offering_) return never;
    const Seconds heard = !last                    ? -never
                          : state_.options.empty() ? voice_ends_
                                                   : std::max(voice_ends_, moment_began_ + least_offer_);
    const Seconds read = std::max(heard, line_->arrival() + line_->stop().reading);
    // Instant text would otherwise be gone before it was seen.
    if (moves_on_by_itself()) return context_.preferences.text_speed == 0 ? read : std::max(heard, line_->arrival());
    return modes_.auto_since() ? std::max(read, *modes_.auto_since() + auto_grace) : never;
}

void Playthrough::leave_stop(Seconds now) {
    if (line_->stop().exit == Seconds{} || line_stays_up()) return go_on(now);
    line_->start_leaving(now);
    prompting_ = false;
    if (line_->at_last_stop() && std::exchange(offering_, false)) ++revision_;
}

/// A line does not play its exit if what comes next keeps it on screen.
bool Playthrough::line_stays_up() const {
    if (!line_->at_last_stop()) return false;
    StoryState next = state_;
    try {
        Director(story_, next).proceed();
    } catch (const StoryError&) {
        return false;  // It is thrown again when play gets there.
    }
    return next.moment == Moment::choice || next.moment == Moment::question ||
           (next.moment == Moment::line && next.line && next.line->fresh > 0);
}

void Playthrough::go_on(Seconds now) {
    if (line_->at_last_stop() || interruption_) {
        const auto nth = std::exchange(interruption_, std::nullopt);
        line_->finish(now, events_);
        direct([nth](Director& director) { nth ? director.choose(*nth) : director.proceed(); });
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
    if (state_.moment == Moment::line) line_->finish(now, events_);
    for (const std::size_t slice_end = lines_jumped_ + lines_in_a_slice;;) {
        const auto nth = std::exchange(interruption_, std::nullopt);
        if (state_.moment == Moment::line && !nth) context_.marks.add(state_.place);
        direct([nth](Director& director) { nth ? director.choose(*nth) : director.proceed(); });
        offering_ = !state_.options.empty();
        if (++lines_jumped_ == slice_end || reason_to_stop() != StopReason::none) break;
        if (state_.line) add_signals(*state_.line, events_);
    }
    if (state_.moment != Moment::line) {
        // The last line passed stays up. Its signals have been given.
        make_line(now, false);
        if (line_) line_->seek(all, all, now, events_);
    } else if (lines_jumped_ >= longest_jump) {
        modes_.stop_hurrying(StopReason::endless);
    } else if (reason_to_stop() == StopReason::none) {
        make_line(now, false);
        record_moment();
        ++revision_;
        return;
    }
    show_moment(now);
}

}  // namespace katari
