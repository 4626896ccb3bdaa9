#pragma once

#include "playback/soundscape.hpp"
#include "sdl/audio_device.hpp"

namespace katari {

/// Plays a soundscape on the sound card. With no device it plays nothing, and the story is none the wiser.
class Audio {
public:
    Audio(const Theme& theme, const SoundFiles& files) : soundscape_(theme, files) {}

    Soundscape& soundscape() { return soundscape_; }
    void set_volumes(const Volumes& volumes, float duck);

    /// Starts each sound that is ready, opening the device if it must. Gives how soon it should be called again.
    Seconds update(Seconds now);
    /// The device has gone, or another has come.
    void reopen();

private:
    void open(Seconds now);
    void pass_on_volumes();

    Soundscape soundscape_;
    Volumes volumes_;
    float duck_ = 1;
    std::optional<sdl::AudioDevice> device_;
    Seconds next_try_ = -never;
    bool warned_ = false;
};

}  // namespace katari
