#include "game/audio.hpp"

#include <spdlog/spdlog.h>

namespace katari {

Audio::Audio(const Story& story, const Theme& theme, double volume)
    : board_(story, theme), volume_(static_cast<float>(volume)) {
    try {
        if (volume > 0) loudspeaker_.emplace();
    } catch (const Error& error) {
        spdlog::warn("{}; playing without it", error.what());
    }
}

void Audio::play(const Event& event) {
    if (!loudspeaker_) return;
    try {
        if (auto sound = board_.sound_of(event)) {
            sound->volume *= volume_;
            loudspeaker_->with_mixer([&sound](Mixer& mixer) { mixer.play(std::move(*sound)); });
        }
    } catch (const Error& error) {
        spdlog::warn("{}", error.what());
    }
}

}  // namespace katari
