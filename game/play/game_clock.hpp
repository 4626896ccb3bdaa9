#pragma once

#include <optional>

#include "base/time.hpp"

namespace katari {

/// The time that a game was last given, and the story's time, which stands still while a menu is open.
class GameClock {
public:
    void set(Seconds now) { now_ = now; }
    Seconds now() const { return now_; }

    Seconds story_time() const { return paused_at_.value_or(now_) - time_paused_; }
    /// When the story's time will be `time`, if it is not paused before then.
    Seconds from_story_time(Seconds time) const { return time + time_paused_; }

    bool is_story_paused() const { return paused_at_.has_value(); }
    void pause_story() { paused_at_ = paused_at_.value_or(now_); }

    void resume_story() {
        time_paused_ += now_ - paused_at_.value_or(now_);
        paused_at_.reset();
    }

private:
    Seconds now_{};
    std::optional<Seconds> paused_at_;
    Seconds time_paused_{};
};

}  // namespace katari
