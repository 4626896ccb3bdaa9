#include "sound/mixer.hpp"

#include <cmath>

namespace katari {
namespace {

/// Long enough not to click, and too short to hear as a fade.
constexpr Seconds quick_fade{0.008};
constexpr float ceiling = 0.89F * 32'767;
constexpr float limiter_release = 1 / (0.15F * sample_rate);

/// Between samples, along a Catmull-Rom curve: a straight line would dull and roughen 44.1 kHz files.
float level_at(const Clip& clip, double position, std::int16_t StereoSample::*side) {
    const auto index = static_cast<std::size_t>(position);
    const auto at = [&](std::size_t nth) {
        return nth < clip.samples.size() ? static_cast<float>(clip.samples[nth].*side) : 0;
    };
    const float a = at(index - 1);
    const float b = at(index);
    const float c = at(index + 1);
    const float d = at(index + 2);
    const auto t = static_cast<float>(position - static_cast<double>(index));
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

}  // namespace

bool Mixer::Voice::is_over() const {
    return position >= static_cast<double>(playback.clip->samples.size()) || (fade <= 0 && fade_step < 0);
}

void Mixer::Voice::fade_out(Seconds length) {
    // One that has not started yet has nothing to fade from.
    if (position == 0) fade = 0;
    fade_step = std::min(fade_step, -1 / static_cast<float>(to_samples(std::max(length, quick_fade))));
}

void Mixer::play(Playback playback) {
    if (!playback.clip) return;
    std::size_t newer = 1;
    for (auto voice = voices_.rbegin(); voice != voices_.rend(); ++voice) {
        if (voice->playback.lane == playback.lane && ++newer > playback.lane_width) voice->fade_out(quick_fade);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
    voices_.push_back({std::move(playback)});
}

void Mixer::stop(int lane, Seconds fade) {
    for (Voice& voice : voices_) {
        if (voice.playback.lane == lane) voice.fade_out(fade);
    }
}

void Mixer::render(std::span<StereoSample> output) {
    if (voices_.empty()) {
        std::ranges::fill(output, StereoSample{});
        limiter_gain_ = 1;
        return;
    }
    for (StereoSample& sample : output) {
        float left = 0;
        float right = 0;
        for (Voice& voice : voices_) {
            if (voice.is_over()) continue;
            const Clip& clip = *voice.playback.clip;
            const float gain = voice.playback.volume * voice.fade;
            left += gain * level_at(clip, voice.position, &StereoSample::left);
            right += gain * level_at(clip, voice.position, &StereoSample::right);
            voice.position += voice.playback.pitch * (static_cast<double>(clip.rate) / sample_rate);
            voice.fade = std::clamp(voice.fade + voice.fade_step, 0.F, 1.F);
        }
        const float peak = std::max({std::abs(left), std::abs(right), ceiling});
        limiter_gain_ = std::min(limiter_gain_ + limiter_release, ceiling / peak);
        sample = {static_cast<std::int16_t>(left * limiter_gain_), static_cast<std::int16_t>(right * limiter_gain_)};
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
}

}  // namespace katari
