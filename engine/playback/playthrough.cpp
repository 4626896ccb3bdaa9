#include "playback/playthrough.hpp"

#include <utility>

#include "base/require.hpp"

namespace katari {
namespace {

/// How long skip and fast-forward leave each page up: enough to glimpse where the story is.
constexpr Seconds racing_interval{0.045};
/// How soon auto mode may act after it is turned on, or after a voice ends.
constexpr Seconds auto_grace{0.4};
/// The least time for which a line's interruptions are on offer.
constexpr Seconds shortest_offer{2};
/// A jump works in slices, so that the window stays alive and a press can stop it.
constexpr std::size_t lines_in_a_slice = 50'000;
/// Past this, a jump is going round a loop.
constexpr std::size_t longest_jump = 3'000'000;

Seconds duration_at_normal_speed(const AnimatedText& line, const Theme& theme) {
    return build_timeline(line.text, line.layout, line.styles, theme, 1).duration();
}

Phase first_phase_of(Moment moment) {
    switch (moment) {
        case Moment::line: return Phase::typing;
        case Moment::choice: return Phase::choosing;
        case Moment::question: return Phase::asking;
        case Moment::interlude: return Phase::interlude;
        case Moment::end: return Phase::ended;
    }
    return Phase::stopped;
}

}  // namespace

Playthrough::Playthrough(PlayContext context) : context_(std::move(context)), story_(context_.story) {
    constexpr std::size_t events_in_a_step = 64;
    events_.reserve(events_in_a_step);
    state_.translation = context_.translation;
}

/// Has the director make a move, and reports what happened on the way.
template <class Move>
void Playthrough::direct(Move move) {
    const Pace pace = modes_.is_hurried() ? Pace::hurried : Pace::measured;
    Director director(story_, state_, pace, &unrecorded_);
    try {
        move(director);
    } catch (const StoryError&) {
        add_happenings(director, pace, events_);  // The steps before the faulty one have been taken.
        line_.reset();  // The state is half way to another moment, and must not amend the history.
        phase_ = Phase::stopped;
        throw;
    }
    waits_for_player_ = false;
    add_happenings(director, pace, events_);
}

void Playthrough::begin(Index<Scene> scene, Memory memory, Seconds now, const Snapshot* earlier) {
    KATARI_REQUIRE(scene < story_.scenes.size());
    line_.reset();
    history_ = earlier != nullptr ? History(earlier->journal()) : History();
    unrecorded_.clear();
    direct([&](Director& director) {
        director.begin(scene, std::move(memory), earlier != nullptr ? &earlier->state : nullptr);
    });
    show_moment(now);
}

void Playthrough::replay(Seconds now) {
    if (state_.moment != Moment::line) return;
    ++revision_;
    state_.stop = 0;
    state_.commands_given = 0;
    enter_moment();
    start_line(now);
}

void Playthrough::update(Seconds now) {
    KATARI_REQUIRE(phase_ != Phase::stopped);
    if (mode() == Mode::jump) jump_further(now);
    // Lines that wait for nothing could follow each other for ever at one instant.
    constexpr int most_moments_at_once = 100;
    for (int moments = 0; moments < most_moments_at_once; ++moments) {
        if (mode() == Mode::jump || !play_moment(now)) break;
    }
}

Seconds Playthrough::deadline() const {
    if (mode() == Mode::jump) return -never;
    switch (phase_) {
        case Phase::typing: return std::min({offer_ends(), line_->next_signal_time(), line_->arrival()});
        case Phase::resting:
        case Phase::prompting:
        case Phase::leaving: return std::min(offer_ends(), time_to_go_on());
        case Phase::interrupted: return line_->departure();
        case Phase::choosing: return offer_ends();
        case Phase::interlude: {
            const bool has_words = std::holds_alternative<step::Card>(story_.at(state_.place).action);
            return std::max(moment_began_ + state_.interlude.length, has_words ? speech_ends_ : -never);
        }
        case Phase::stopped:
        case Phase::asking:
        case Phase::ended: break;
    }
    return never;
}

bool Playthrough::is_offering() const {
    if (phase_ == Phase::stopped || phase_ == Phase::interrupted) return false;
    return !state_.options.empty() && !interruptions_.have_lapsed;
}

Seconds Playthrough::offer_ends() const {
    if (!is_offering() || waits_for_player_ || !context_.preferences.timers) return never;
    // A player who listens to the options has the whole time once they have been read.
    if (phase_ == Phase::choosing)
        return std::max(moment_began_, speech_ends_) + choice_on_offer(story_, state_)->timeout;
    if (!line_ || !line_->at_last_stop()) return never;
    // However fast the text, there is as long to interrupt as there would be at normal speed.
    return std::max({line_->arrival(), moment_began_ + interruptions_.least_time, speech_ends_ + shortest_offer});
}

void Playthrough::advance(Seconds now) {
    if (modes_.is_skipping()) {
        modes_.stop_hurrying(StopReason::none);
        return;
    }
    const Seconds seen = moment_began_;
    update(now);
    // A press is for what was on screen, not for what has only now taken its place.
    if (moment_began_ != seen) return;
    switch (phase_) {
        case Phase::typing: line_->complete(now, events_); break;
        case Phase::resting:
        case Phase::prompting:
            events_.emplace_back(event::CueSounded{Cue::advance});
            leave_stop(now);
            break;
        case Phase::leaving:
        case Phase::interrupted: go_on(now); break;
        case Phase::interlude: proceed(now); break;
        case Phase::stopped:
        case Phase::choosing:
        case Phase::asking:
        case Phase::ended: return;
    }
    update(now);
}

void Playthrough::choose(std::size_t nth, Seconds now) {
    if (!is_offering() || nth >= state_.options.size()) return;
    const bool interrupts = state_.moment == Moment::line;
    events_.emplace_back(event::Pick{nth + 1});
    voice_ends_ = now;  // A pick cuts it off.
    events_.emplace_back(event::CueSounded{interrupts ? Cue::emphasis : Cue::choose});
    if (!interrupts) {
        direct([nth](Director& director) { director.apply(decision::Pick{nth}); });
        show_moment(now);
        return;
    }
    const std::vector<Tag>& style = context_.theme.interrupt.exit;
    const auto exit = std::ranges::find(style, TagKind::exit, &Tag::kind);
    const Range<Cluster> page = line_->text().layout.pages[line_->stop().page].clusters;
    line_->break_off(exit == style.end() ? std::nullopt : std::optional(use_of(*exit, page, context_.theme)), now);
    phase_ = Phase::interrupted;
    interruptions_.taken = nth;
    ++revision_;
}

void Playthrough::stay_silent(Seconds now) {
    if (phase_ != Phase::choosing) return;
    events_.emplace_back(event::Pick{0});
    direct([](Director& director) { director.apply(decision::TimeOut{}); });
    show_moment(now);
}

bool Playthrough::answer(std::string_view text, Seconds now) {
    bool taken = false;
    if (phase_ == Phase::asking)
        direct([&](Director& director) { taken = director.apply(decision::Answer{std::string(text)}); });
    if (!taken) return false;
    events_.emplace_back(event::CueSounded{Cue::choose});
    show_moment(now);
    return true;
}

void Playthrough::set_being_read_aloud(bool is_being_read, Seconds now) {
    speech_ends_ = is_being_read ? never : std::min(speech_ends_, now + auto_grace);
}

void Playthrough::hold_fast_forward(bool held) {
    const StopReason reason = reason_to_stop();
    modes_.hold_fast_forward(held && (reason == StopReason::none || reason == StopReason::new_line));
}

void Playthrough::toggle_skip() {
    modes_.toggle_skip();
    stop_hurrying_if_due();
}

void Playthrough::jump() {
    if (mode() == Mode::jump) return;
    lines_jumped_ = 0;
    modes_.start_jump();
    stop_hurrying_if_due();
}

/// Why skip and jump may not pass the present moment, if they may not.
StopReason Playthrough::reason_to_stop() const {
    if (is_offering()) return StopReason::choice;
    if (phase_ == Phase::asking) return StopReason::question;
    if (phase_ == Phase::ended) return StopReason::end;
    const bool unread = state_.moment == Moment::line && phase_ != Phase::interrupted &&
                        !context_.marks.has(state_.place, state_.line.value().variant);
    return unread && context_.preferences.skip == SkipPolicy::read ? StopReason::new_line : StopReason::none;
}

void Playthrough::stop_hurrying_if_due() {
    if (const StopReason reason = reason_to_stop(); reason != StopReason::none) modes_.stop_hurrying(reason);
}

void Playthrough::enter_moment() {
    phase_ = first_phase_of(state_.moment);
    interruptions_ = {};
}

/// Runs the story on from a line or an interlude, by way of the interruption if one was taken.
void Playthrough::leave_moment() {
    if (phase_ == Phase::interrupted) {
        direct([nth = interruptions_.taken](Director& director) { director.apply(decision::Pick{nth}); });
    } else {
        direct([](Director& director) { director.apply(decision::Proceed{}); });
    }
}

void Playthrough::proceed(Seconds now) {
    leave_moment();
    show_moment(now);
}

void Playthrough::show_moment(Seconds now) {
    ++revision_;
    moment_began_ = now;
    enter_moment();
    stop_hurrying_if_due();
    if (!is_beyond_history()) record_moment();
    if (auto event = describe_moment(story_, state_)) events_.push_back(std::move(*event));
    if (state_.moment == Moment::line) start_line(now);
}

/// Lays out and times the state's line, if it has one.
void Playthrough::make_line(Seconds now, bool voiced) {
    if (!state_.line) return;
    const SpokenLine& spoken = *state_.line;
    const Speaker* speaker = spoken.speaker ? &story_.speakers[*spoken.speaker] : nullptr;
    const std::string& voice = std::get<step::Say>(story_.at(spoken.place).action).voice;
    const Seconds voice_length = voice.empty() || !voiced ? Seconds{} : context_.sounds.length(voice);
    if (voice_length > Seconds{}) {
        voice_ends_ = now + voice_length + auto_grace;
    } else if (!voiced || !spoken.continues) {
        voice_ends_ = now;
    }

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
    // A sentence that `[next]` and `[join]` have split needs as long to read as a whole one.
    const Seconds unread = std::exchange(unread_, {});
    if (spoken.continues) text.timeline.stops.front().reading += unread;
    line_.emplace(std::move(boxed), speaker != nullptr ? speaker->pitch : 1, now);
    typing_began_ = now;
}

void Playthrough::start_line(Seconds now) {
    make_line(now, !modes_.is_hurried());
    const std::string& voice = std::get<step::Say>(story_.at(state_.place).action).voice;
    if (voice_ends_ > now && !voice.empty()) events_.emplace_back(event::VoicePlayed{voice});
    offer_interruptions();
}

void Playthrough::offer_interruptions() {
    if (!is_offering()) return;
    interruptions_.least_time = std::max(shortest_offer, duration_at_normal_speed(line_->text(), context_.theme));
    events_.emplace_back(describe_options(story_, state_));
}

/// This and `play_line` give whether play went on, so that there may be more to do.
bool Playthrough::play_moment(Seconds now) {
    if (state_.moment == Moment::line) return play_line(now);
    const Seconds due = phase_ == Phase::interlude && modes_.is_racing() ? now : deadline();
    if (now < due) return false;
    if (phase_ == Phase::interlude) {
        proceed(due);
    } else {
        stay_silent(due);
    }
    return true;
}

bool Playthrough::play_line(Seconds now) {
    if (now >= offer_ends()) {
        interruptions_.have_lapsed = true;
        ++revision_;
    }
    if (phase_ != Phase::interrupted) {
        if (modes_.is_racing()) line_->complete(now, events_);
        line_->play(now, events_);
        if (now < line_->arrival()) return false;
        rest_at_stop();
    }
    const Seconds due = time_to_go_on();
    if (now < due) return false;
    if (modes_.is_racing()) {
        go_on(now);
    } else if (is_line_leaving()) {
        go_on(due);
    } else {
        leave_stop(due);
    }
    return true;
}

void Playthrough::rest_at_stop() {
    if (phase_ == Phase::leaving) return;
    if (phase_ == Phase::typing && line_->at_last_stop()) {
        context_.marks.add(state_.place, state_.line.value().variant);
        events_.emplace_back(event::Revealed{});
    }
    const bool waits = !modes_.is_racing() && (!moves_on_by_itself() || is_offering());
    if (waits && phase_ != Phase::prompting) events_.emplace_back(event::Prompt{!line_->at_last_stop()});
    phase_ = waits ? Phase::prompting : Phase::resting;
}

bool Playthrough::moves_on_by_itself() const {
    return !waits_for_player_ && line_->at_last_stop() && line_->text().text.has(TagKind::next);
}

/// When the line leaves its stop without a press; `never` if it does not.
Seconds Playthrough::time_to_go_on() const {
    if (modes_.is_racing()) return typing_began_ + racing_interval;
    if (is_line_leaving()) return line_->departure();
    const bool last = line_->at_last_stop();
    if (last && is_offering()) return never;
    Seconds heard = last ? std::max(voice_ends_, speech_ends_) : -never;
    if (last && !state_.options.empty()) heard = std::max(heard, moment_began_ + interruptions_.least_time);
    const Seconds read = std::max(heard, line_->arrival() + line_->stop().reading);
    // Instant text would otherwise be gone before it was seen.
    if (moves_on_by_itself()) return context_.preferences.text_speed == 0 ? read : std::max(heard, line_->arrival());
    return modes_.auto_since() ? std::max(read, *modes_.auto_since() + auto_grace) : never;
}

void Playthrough::leave_stop(Seconds now) {
    if (line_->stop().exit == Seconds{} || line_stays_up()) {
        go_on(now);
        return;
    }
    line_->start_leaving(now);
    phase_ = Phase::leaving;
    if (line_->at_last_stop() && is_offering()) {
        interruptions_.have_lapsed = true;
        ++revision_;
    }
}

/// A line does not play its exit if what comes next keeps it on screen.
bool Playthrough::line_stays_up() const {
    if (!line_->at_last_stop()) return false;
    StoryState next = state_;
    try {
        Director(story_, next).apply(decision::Proceed{});
    } catch (const StoryError&) {
        return false;  // It is thrown again when play gets there.
    }
    return next.moment == Moment::choice || next.moment == Moment::question ||
           (next.moment == Moment::line && next.line && next.line->fresh > 0);
}

/// Goes on to the line's next stop, or else to the next moment.
void Playthrough::go_on(Seconds now) {
    if (line_->at_last_stop() || phase_ == Phase::interrupted) {
        line_->finish(now, events_);
        const bool had_no_time = moves_on_by_itself() && context_.preferences.text_speed > 0;
        unread_ = had_no_time ? line_->stop().reading - context_.theme.reading.pause : Seconds{};
        proceed(now);
        return;
    }
    const std::uint32_t page = line_->stop().page;
    line_->pass_stop(now);
    ++state_.stop;
    if (line_->stop().page != page) ++revision_;
    typing_began_ = now;
    phase_ = Phase::typing;
}

/// Runs one slice of a jump. Only the line on which the slice ends is laid out.
void Playthrough::jump_further(Seconds now) {
    if (state_.moment == Moment::line) line_->finish(now, events_);
    const std::size_t slice_end = lines_jumped_ + lines_in_a_slice;
    while (true) {
        if (state_.moment == Moment::line && phase_ != Phase::interrupted)
            context_.marks.add(state_.place, state_.line.value().variant);
        leave_moment();
        enter_moment();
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
