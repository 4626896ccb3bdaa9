#include "window/audio.hpp"

#include <spdlog/spdlog.h>

namespace katari {
namespace {

/// How often to look for a sound that is still being decoded.
constexpr Seconds polling{0.01};

}  // namespace

void Audio::set_volumes(const Volumes& volumes, float duck) {
    if (volumes == volumes_ && duck == duck_) return;
    volumes_ = volumes;
    duck_ = duck;
    pass_on_volumes();
}

void Audio::pass_on_volumes() {
    if (device_) device_->with_mixer([this](Mixer& mixer) { mixer.set_volumes(volumes_, duck_); });
}

void Audio::reopen() {
    device_.reset();
    next_try_ = -never;
}

void Audio::open(Seconds now) {
    constexpr Seconds between_tries{15};
    next_try_ = now + between_tries;
    try {
        device_.emplace();
        pass_on_volumes();
        soundscape_.restart_tracks();
    } catch (const Error& error) {
        if (!std::exchange(warned_, true)) spdlog::warn("{}; playing without it", error.what());
    }
}

Seconds Audio::update(Seconds now) {
    if (!device_ && now >= next_try_) open(now);
    if (!device_) {
        soundscape_.drop_pending();
        return next_try_ - now;
    }
    if (soundscape_.has_pending()) device_->with_mixer([this](Mixer& mixer) { soundscape_.pass_to(mixer); });
    return soundscape_.has_pending() ? polling : never;
}

}  // namespace katari
