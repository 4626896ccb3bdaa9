#pragma once

#include <functional>
#include <memory>

#include "sound/mixer.hpp"

namespace katari::sdl {

/// Plays a `Mixer` on the sound card, through SDL2_mixer.
class AudioDevice {
public:
    /// Throws `Error` where there is no device.
    AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    /// Calls `change` with the audio thread locked out, so it should be brief.
    void with_mixer(const std::function<void(Mixer&)>& change);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace katari::sdl
