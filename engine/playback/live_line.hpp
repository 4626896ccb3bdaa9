#pragma once

#include "playback/box_layout.hpp"
#include "playback/events.hpp"
#include "reveal/playhead.hpp"

namespace katari {

/// A line on screen: it plays, waits at each stop, and leaves. It is told when to go on.
class LiveLine {
public:
    LiveLine(BoxedText boxed, float blip_pitch, Seconds now);
    LiveLine(const LiveLine&) = delete;
    LiveLine& operator=(const LiveLine&) = delete;

    /// Each adds the cues, sounds and signals that it passes to `events`.
    void play(Seconds now, std::vector<Event>& events);
    void complete(Seconds now, std::vector<Event>& events);
    /// Completes every page that is left.
    void finish(Seconds now, std::vector<Event>& events);
    /// Completes up to `stop`, or the last there is, and gives which that was. Its first `commands_given`
    /// commands were given on an earlier showing, and are not given again.
    std::size_t seek(std::size_t stop, std::size_t commands_given, Seconds now, std::vector<Event>& events);

    void pass_stop(Seconds now);
    void start_leaving(Seconds now) { leaving_since_ = now; }
    /// Leaves by `exit`, with the rest unsaid.
    void break_off(const std::optional<EffectUse>& exit, Seconds now);

    const AnimatedText& text() const { return text_; }
    const BoxLayout& box() const { return box_; }
    /// How many of its commands it has reached.
    std::size_t commands_given() const { return commands_given_; }
    const Stop& stop() const { return playhead_.stop(); }
    bool at_last_stop() const { return stop().kind == Stop::Kind::end; }
    /// When the coming stop is, or was, reached.
    Seconds arrival() const { return playhead_.arrival(); }
    /// When the exit that it has started will be over; else `never`.
    Seconds departure() const { return leaving_since_ + (cut_by_ ? cut_by_->duration() : stop().exit); }
    Seconds next_signal_time() const { return playhead_.next_signal_time(); }
    RevealTime at(Seconds now) const;

private:
    void pass_on_signals(std::vector<Event>& events);

    BoxLayout box_;
    AnimatedText text_;
    Playhead playhead_;
    float blip_pitch_;
    Seconds leaving_since_ = never;
    std::optional<EffectUse> cut_by_;
    std::size_t commands_given_ = 0;
    std::vector<Signal> due_;
};

/// What `signal` of `line` means to the outside; nothing for a command that only the story acts on.
std::optional<Event> to_event(const Signal& signal, const AnimatedText& line, float blip_pitch);

}  // namespace katari
