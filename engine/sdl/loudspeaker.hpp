#pragma once

#include <functional>
#include <memory>

#include "sound/mixer.hpp"

namespace katari::sdl {

/// Plays a `Mixer` on the sound card, through SDL2_mixer.
class Loudspeaker {
public:
    /// Throws `Error` where there is no device.
    Loudspeaker();
    Loudspeaker(const Loudspeaker&) = delete;
    Loudspeaker& operator=(const Loudspeaker&) = delete;
    ~Loudspeaker();

    /// Calls `change` while the sound thread is kept out, so it should be brief.
    void with_mixer(const std::function<void(Mixer&)>& change);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace katari::sdl
