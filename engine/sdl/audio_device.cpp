#include "sdl/audio_device.hpp"

#include <mutex>

#include <SDL_mixer.h>

#include "base/platform.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {
namespace {

/// On a desktop this is about 11 ms, so a letter's sound starts within a frame of the letter. A browser mixes on the
/// main thread, between frames, so it needs a longer buffer.
constexpr int buffer_samples = is_web ? 2048 : 512;

}  // namespace

struct AudioDevice::State {
    Subsystem audio{SDL_INIT_AUDIO, "play sound"};
    std::mutex mutex;
    Mixer mixer;

    static void fill(void* self, Uint8* bytes, int length) {
        auto& state = *static_cast<State*>(self);
        const std::scoped_lock lock(state.mutex);
        state.mixer.render({reinterpret_cast<StereoSample*>(bytes), length / sizeof(StereoSample)});
    }
};

AudioDevice::AudioDevice() : state_(std::make_unique<State>()) {
    // Allowing no changes makes SDL convert to whatever the device needs.
    check(Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_samples, nullptr, 0), "play sound");
    Mix_HookMusic(State::fill, state_.get());
}

AudioDevice::~AudioDevice() {
    Mix_HookMusic(nullptr, nullptr);
    Mix_CloseAudio();
    Mix_Quit();
}

void AudioDevice::with_mixer(const std::function<void(Mixer&)>& change) {
    const std::scoped_lock lock(state_->mutex);
    change(state_->mixer);
}

}  // namespace katari::sdl
