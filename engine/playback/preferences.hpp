#pragma once

#include "reveal/apply_theme.hpp"

namespace katari {

enum class SkipPolicy : std::uint8_t { read, all };

/// The player's choices that change how a story plays.
struct Preferences {
    SkipPolicy skip = SkipPolicy::read;
    double text_speed = 1;  ///< 0 is instant.
    Motion motion = Motion::full;
    bool timers = true;  ///< Whether choices and interruptions can run out of time.

    bool operator==(const Preferences&) const = default;
};

}  // namespace katari
