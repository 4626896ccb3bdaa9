#pragma once

#include "sound/clip.hpp"

namespace katari {

/// A struck, fading note: enough to make every built-in sound, and to let a theme retune them.
struct Tone {
    float pitch = 440;
    float end_pitch = 440;  ///< The pitch falls or rises to this, quickly at first.
    Seconds length{0.1};
    float brightness = 0;  ///< How much of the second and third harmonics it has.
    float noise = 0;       ///< How much of a dull slap it starts with.
};

/// The clip peaks near full scale, and starts and ends on silence so that it cannot click.
Clip synthesise(const Tone& tone);

}  // namespace katari
