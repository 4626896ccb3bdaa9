#pragma once

#include <optional>

#include "base/time.hpp"

namespace katari {

/// The real time since it was made, and the story's time, which stands still while it is paused.
class Clock {
public:
    Seconds real() const { return std::chrono::steady_clock::now() - began_; }
    Seconds story() const { return paused_at_.value_or(real()) - time_paused_; }
    bool is_paused() const { return paused_at_.has_value(); }

    /// Pauses it, with the story's time back at 0.
    void hold_at_start() {
        paused_at_ = real();
        restart_story();
    }
    void restart_story() { time_paused_ = paused_at_.value_or(real()); }
    void pause() { paused_at_ = paused_at_.value_or(real()); }

    void resume() {
        if (paused_at_) time_paused_ += real() - *paused_at_;
        paused_at_.reset();
    }

private:
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    std::optional<Seconds> paused_at_;
    Seconds time_paused_{};
};

}  // namespace katari
