#include "stage/live_line.hpp"

namespace katari {

std::optional<Event> to_event(const Signal& signal, const AnimatedText& line, float blip_pitch) {
    if (const Cue* cue = std::get_if<Cue>(&signal.what))
        return event::CueSounded{*cue, *cue == Cue::blip ? blip_pitch : 1};
    const Tag& tag = line.text.commands[std::get<Index<Command>>(signal.what)].tag;
    if (tag.kind == TagKind::sound) return event::SoundPlayed{tag.text()};
    if (tag.kind == TagKind::event) return event::Signal{tag.text()};
    return std::nullopt;
}

LiveLine::LiveLine(AnimatedText text, float blip_pitch, Seconds now)
    : text_(std::move(text)), playhead_(text_.timeline, now), blip_pitch_(blip_pitch) {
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
    for (complete(now, events); !at_last_stop(); complete(now, events)) pass_stop(now);
    leaving_since_ = never;
}

void LiveLine::pass_stop(Seconds now) {
    playhead_.pass_stop(now);
    leaving_since_ = never;
}

RevealTime LiveLine::at(Seconds now) const {
    RevealTime time = playhead_.at(now);
    time.leaving = now - leaving_since_;
    return time;
}

void LiveLine::pass_on_signals(std::vector<Event>& events) {
    for (const Signal& signal : due_) {
        if (auto event = to_event(signal, text_, blip_pitch_)) events.push_back(std::move(*event));
    }
    due_.clear();
}

}  // namespace katari
