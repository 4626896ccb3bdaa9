#pragma once

#include "playback/events.hpp"

namespace katari {

/// Which of the ways of moving on are switched on, and so which is in force. Each change is an event.
class Modes {
public:
    explicit Modes(std::vector<Event>& events) : events_(events) {}

    Mode current() const { return current_; }
    /// Whether each page is shown only for a glimpse.
    bool is_racing() const { return current_ == Mode::fast_forward || current_ == Mode::skip; }
    /// Whether transitions and sounds are passed over.
    bool is_hurried() const { return is_racing() || current_ == Mode::jump; }
    /// Whether skip or jump is on, even beneath fast-forward.
    bool is_skipping() const { return skipping_ || jumping_; }
    std::optional<Seconds> auto_since() const { return auto_since_; }

    void hold_fast_forward(bool held) { set(fast_forward_, held); }
    void toggle_skip() { set(skipping_, !skipping_); }
    void start_jump() { set(jumping_, true); }
    void toggle_auto(Seconds now);

    /// Ends skip and jump; and fast-forward too, unless the reason is only an unread line.
    void stop_hurrying(StopReason reason);
    void stop_all();

private:
    void set(bool& flag, bool value);
    Mode fastest() const;
    void update(StopReason reason);

    std::vector<Event>& events_;
    bool fast_forward_ = false;
    bool skipping_ = false;
    bool jumping_ = false;
    std::optional<Seconds> auto_since_;
    Mode current_ = Mode::normal;
};

}  // namespace katari
