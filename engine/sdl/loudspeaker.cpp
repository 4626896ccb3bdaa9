#include "sdl/loudspeaker.hpp"

#include <mutex>

#include <SDL_mixer.h>

#include "base/platform.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {
namespace {

/// About 11 ms: a cue lands within a frame of its letter.
/// A browser mixes between frames, so it needs more in hand.
constexpr int buffer_samples = is_web ? 2048 : 512;

}  // namespace

struct Loudspeaker::State {
    Subsystem audio{SDL_INIT_AUDIO, "play sound"};
    std::mutex lock;
    Mixer mixer;

    static void fill(void* self, Uint8* bytes, int length) {
        auto& state = *static_cast<State*>(self);
        const std::scoped_lock held(state.lock);
        state.mixer.render({reinterpret_cast<StereoSample*>(bytes), length / sizeof(StereoSample)});
    }
};

Loudspeaker::Loudspeaker() : state_(std::make_unique<State>()) {
    // Allowing no changes makes SDL convert to whatever the device needs.
    check(Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_samples, nullptr, 0), "play sound");
    Mix_HookMusic(State::fill, state_.get());
}

Loudspeaker::~Loudspeaker() {
    Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
    Mix_Quit();
}

void Loudspeaker::with_mixer(const std::function<void(Mixer&)>& change) {
    const std::scoped_lock held(state_->lock);
    change(state_->mixer);
}

}  // namespace katari::sdl
