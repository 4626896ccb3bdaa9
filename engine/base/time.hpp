#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace katari {

/// Both a length of time and a moment on a clock that the caller owns. The engine never reads a real clock.
using Seconds = std::chrono::duration<double>;

/// The deadline of something that will not change by itself.
inline constexpr Seconds never{std::numeric_limits<double>::infinity()};

/// How far through `length` the time `elapsed` is, from 0 to 1.
inline float progress(Seconds elapsed, Seconds length) {
    if (elapsed >= length) return 1;
    return elapsed.count() <= 0 ? 0 : static_cast<float>(elapsed / length);
}

inline float ease_out(float amount) {
    const float left = 1 - amount;
    return 1 - left * left * left;
}

inline float ease_in_out(float amount) {
    return amount * amount * (3 - 2 * amount);
}

/// A number that glides to each new target. Its value depends on the time alone, not on frames drawn.
class Eased {
public:
    explicit Eased(Seconds length, float value = 0) : length_(length), from_(value), to_(value) {}

    void aim_at(float target, Seconds now) {
        if (target == to_) return;
        from_ = at(now);
        to_ = target;
        began_ = now;
    }

    float at(Seconds now) const { return from_ + (to_ - from_) * ease_out(progress(now - began_, length_)); }
    bool moving(Seconds now) const { return now < began_ + length_; }

private:
    Seconds length_;
    Seconds began_ = -never;
    float from_;
    float to_;
};

}  // namespace katari
