#pragma once

#include <array>
#include <memory>
#include <span>

#include "base/cue.hpp"
#include "sound/clip.hpp"

/// Katari's sound, apart from the device. A `Clip` is decoded from a file (sound_file.hpp) or synthesised (tone.hpp),
/// and the `Mixer` plays it in a lane. It resamples each sound, applies its fades and the player's volumes, and limits
/// the sum. Time is counted in samples, never on a clock, so the same mixer feeds a sound card or writes a film.
namespace katari {

/// A new sound replaces the one in its lane, except in `effects`, where several can overlap. Each cue has a lane of its
/// own, which `lane_of` numbers from `cues` up.
enum class Lane : std::uint8_t { music = 0, ambience = 1, voice = 2, effects = 3, cues = 4 };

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

/// A request to play a sound.
struct Playback {
    std::shared_ptr<const Clip> clip;  ///< With none, the lane just fades out.
    Lane lane = Lane::effects;
    float volume = 1;
    float pitch = 1;
    Seconds fade{};  ///< How long it takes to fade in, and the sound that it replaces to fade out.
    Loop loop;
};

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

    /// A sound that is playing, in any lane.
    struct Voice {
        Playback playback;
        std::size_t bus = 0;  ///< Which of `levels_` applies to it.
        double position = 0;  ///< In the clip's own samples.
        Ramp fade;
        Ramp volume;

        bool is_over() const;
        void fade_out(Seconds length);
    };

    void aim_levels();

    std::vector<Voice> voices_;
    Volumes volumes_;
    float duck_ = 1;
    std::array<Ramp, 5> levels_;  ///< The volume of each bus: one for each named lane, with all cues on one.
    float limiter_gain_ = 1;
};

}  // namespace katari
