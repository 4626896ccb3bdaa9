#include "playback/live_line.hpp"

#include "base/require.hpp"

namespace katari {

std::optional<Event> to_event(const Signal& signal, const AnimatedText& line, float blip_pitch) {
    if (const Cue* cue = std::get_if<Cue>(&signal.what))
        return event::CueSounded{*cue, *cue == Cue::blip ? blip_pitch : 1};
    const Tag& tag = line.text.commands[std::get<Index<Command>>(signal.what)].tag;
    if (tag.kind == TagKind::sound) return event::SoundPlayed{tag.text()};
    if (tag.kind == TagKind::event) return event::Signal{tag.text()};
    return std::nullopt;
}

LiveLine::LiveLine(BoxedText boxed, float blip_pitch, Seconds now)
    : box_(boxed.box), text_(std::move(boxed.text)), playhead_(text_.timeline, now), blip_pitch_(blip_pitch) {
    due_.reserve(text_.timeline.signals.size());
}

void LiveLine::play(Seconds now, std::vector<Event>& events) {
    playhead_.play(now, due_);
    pass_on_signals(events);
}

void LiveLine::complete(Seconds now, std::vector<Event>& events) {
    playhead_.complete(now, due_);
    pass_on_signals(events);
}

void LiveLine::finish(Seconds now, std::vector<Event>& events) {
    complete(now, events);
    while (!at_last_stop()) {
        pass_stop(now);
        complete(now, events);
    }
    leaving_since_ = never;
}

std::size_t LiveLine::seek(std::size_t stop, std::size_t commands_given, Seconds now, std::vector<Event>& events) {
    commands_given_ = std::min(commands_given, text_.text.commands.size());
    std::size_t reached = 0;
    complete(now, events);
    for (; reached < stop && !at_last_stop(); ++reached) {
        pass_stop(now);
        complete(now, events);
    }
    return reached;
}

void LiveLine::pass_stop(Seconds now) {
    KATARI_REQUIRE(!at_last_stop());
    playhead_.pass_stop(now);
    leaving_since_ = never;
}

void LiveLine::break_off(const std::optional<EffectUse>& exit, Seconds now) {
    cut_by_ = exit;
    leaving_since_ = now;
}

RevealTime LiveLine::at(Seconds now) const {
    RevealTime time = playhead_.at(now);
    time.leaving = now - leaving_since_;
    time.exit = cut_by_ ? &*cut_by_ : nullptr;
    return time;
}

void LiveLine::pass_on_signals(std::vector<Event>& events) {
    for (const Signal& signal : due_) {
        if (const auto* command = std::get_if<Index<Command>>(&signal.what)) {
            if (*command < commands_given_) continue;
            commands_given_ = command->next();
        }
        if (auto event = to_event(signal, text_, blip_pitch_)) events.push_back(std::move(*event));
    }
    due_.clear();
}

}  // namespace katari
