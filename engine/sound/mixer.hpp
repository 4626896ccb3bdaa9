#pragma once

#include <memory>
#include <span>

#include "sound/clip.hpp"

namespace katari {

struct Playback {
    std::shared_ptr<const Clip> clip;
    int lane = 0;
    float volume = 1;
    float pitch = 1;
    /// How many sounds its lane may hold, this one included. The oldest give way.
    std::size_t lane_width = 1;
};

/// Mixes on a clock of samples, so a file rendered in an instant sounds as the device would.
/// It is not thread-safe, and `render` does not allocate.
class Mixer {
public:
    void play(Playback playback);
    /// Fades out all that is playing in `lane`.
    void stop(int lane, Seconds fade);

    /// Overwrites `output` with the next samples. However much is playing, they stay under full scale.
    void render(std::span<StereoSample> output);
    bool is_silent() const { return voices_.empty(); }

private:
    struct Voice {
        Playback playback;
        double position = 0;
        float fade = 1;
        float fade_step = 0;

        bool is_over() const;
        void fade_out(Seconds length);
    };

    std::vector<Voice> voices_;
    float limiter_gain_ = 1;
};

}  // namespace katari
