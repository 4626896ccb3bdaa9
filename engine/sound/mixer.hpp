#pragma once

#include <array>
#include <memory>
#include <span>

#include "base/cue.hpp"
#include "sound/clip.hpp"

namespace katari {

/// Sounds in one lane give way to each other. The lanes after `cues` are one for each cue.
enum class Lane : std::uint8_t { music, ambience, voice, effects, cues };

constexpr Lane lane_of(Cue cue) {
    return static_cast<Lane>(static_cast<int>(Lane::cues) + static_cast<int>(cue));
}

/// The player's own volumes, from 0 to 1.
struct Volumes {
    float master = 1;
    float music = 1;
    float ambience = 1;
    float voice = 1;
    float effects = 1;
    float cues = 1;

    bool operator==(const Volumes&) const = default;
};

struct Playback {
    std::shared_ptr<const Clip> clip;  ///< With none, the lane just fades out.
    Lane lane = Lane::effects;
    float volume = 1;
    float pitch = 1;
    Seconds fade{};  ///< In, while what gives way to it fades out.
    Loop loop;
};

/// Mixes on a clock of samples, so a file rendered in an instant sounds as the device would.
/// It is not thread-safe, and `render` does not allocate.
class Mixer {
public:
    void play(Playback playback);
    /// Brings the newest sound of `lane` to another volume.
    void glide(Lane lane, float volume, Seconds length);
    /// `duck` is the share of its volume that music keeps while a voice is heard.
    void set_volumes(const Volumes& volumes, float duck);

    /// Overwrites `output` with the next samples. However much is playing, they stay under full scale.
    void render(std::span<StereoSample> output);
    bool is_silent() const { return voices_.empty(); }

private:
    /// A number that moves in a straight line, a step a sample.
    struct Ramp {
        double value = 1;  ///< A float could not take the tiny steps of a long fade.
        double target = 1;
        double step = 0;

        void aim_at(double new_target, Seconds length);
        float next();
    };

    struct Voice {
        Playback playback;
        double position = 0;
        Ramp fade;
        Ramp volume;

        bool is_over() const;
        void fade_out(Seconds length);
    };

    void aim_levels();

    std::vector<Voice> voices_;
    Volumes volumes_;
    float duck_ = 1;
    std::array<Ramp, static_cast<std::size_t>(Lane::cues) + 1> levels_;
    float limiter_gain_ = 1;
};

}  // namespace katari
