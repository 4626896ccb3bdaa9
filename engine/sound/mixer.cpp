#include "sound/mixer.hpp"

#include <cmath>
#include <numbers>

#include "base/require.hpp"

namespace katari {
namespace {

/// Long enough not to click, and too short to hear as a fade.
constexpr Seconds quick_fade{0.008};
constexpr Seconds level_glide{0.2};
constexpr std::size_t effects_at_once = 8;
/// The limiter keeps the output under this, which is 1 dB below full scale.
constexpr float ceiling = 0.89F * 32'767;
/// How much gain the limiter gives back with each sample.
constexpr float limiter_release = 1 / (0.15F * sample_rate);

/// Which of the player's volumes a lane follows.
std::size_t bus_of(Lane lane) {
    const bool is_cue = std::ranges::any_of(all_cues, [lane](Cue cue) { return lane_of(cue) == lane; });
    return static_cast<std::size_t>(is_cue ? Lane::cues : lane);
}

/// The clip's level at a position between samples, on a Catmull-Rom curve. A straight line would dull and roughen
/// 44.1 kHz files.
float level_at(const Playback& playback, double position, std::int16_t StereoSample::*side) {
    const auto at = [&](std::size_t nth) {
        const Loop loop = playback.loop;
        if (!loop.empty() && nth >= loop.end && nth < loop.end + 4) nth -= loop.size();
        return nth < playback.clip->samples.size() ? static_cast<float>(playback.clip->samples[nth].*side) : 0;
    };
    const auto index = static_cast<std::size_t>(position);
    const auto t = static_cast<float>(position - static_cast<double>(index));
    const float b = at(index);
    if (t == 0) return b;
    const float a = at(index - 1);
    const float c = at(index + 1);
    const float d = at(index + 2);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/// Two unrelated sounds that cross on this curve keep a steady loudness between them.
float equal_power(float fade) {
    return fade >= 1 ? 1 : std::sin(fade * std::numbers::pi_v<float> / 2);
}

}  // namespace

void Mixer::Ramp::aim_at(double new_target, Seconds length) {
    target = new_target;
    step = std::abs(target - value) / static_cast<double>(std::max<std::size_t>(1, to_samples(length)));
}

float Mixer::Ramp::next() {
    value = value < target ? std::min(value + step, target) : std::max(value - step, target);
    return static_cast<float>(value);
}

bool Mixer::Voice::is_over() const {
    return position >= static_cast<double>(playback.clip->samples.size()) || (fade.value == 0 && fade.target == 0);
}

void Mixer::Voice::fade_out(Seconds length) {
    // A voice that has not started yet has nothing to fade from.
    if (position == 0) fade.value = 0;
    // A fade that is already under way is never slowed.
    const double old_step = fade.target == 0 ? fade.step : 0;
    fade.aim_at(0, std::max(length, quick_fade));
    fade.step = std::max(fade.step, old_step);
}

void Mixer::play(Playback playback) {
    const bool shares_lane = playback.lane == Lane::effects && playback.clip;
    std::size_t newer = 0;
    for (auto voice = voices_.rbegin(); voice != voices_.rend(); ++voice) {
        if (voice->playback.lane != playback.lane) continue;
        ++newer;
        if (newer >= effects_at_once) {
            voice->fade_out(quick_fade);
        } else if (!shares_lane) {
            voice->fade_out(playback.fade);
        }
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
    if (!playback.clip) return;

    KATARI_REQUIRE(playback.clip->rate > 0);
    Voice voice{.bus = bus_of(playback.lane), .volume = {playback.volume, playback.volume}};
    if (playback.fade > Seconds{}) voice.fade.value = 0;
    voice.fade.aim_at(1, playback.fade);
    voice.playback = std::move(playback);
    voices_.push_back(std::move(voice));
}

void Mixer::glide(Lane lane, float volume, Seconds length) {
    const auto newest = std::find_if(voices_.rbegin(), voices_.rend(),
                                     [lane](const Voice& voice) { return voice.playback.lane == lane; });
    if (newest != voices_.rend()) newest->volume.aim_at(volume, std::max(length, quick_fade));
}

void Mixer::set_volumes(const Volumes& volumes, float duck) {
    volumes_ = volumes;
    duck_ = duck;
    aim_levels();
}

void Mixer::aim_levels() {
    const bool speaking = volumes_.voice > 0 && std::ranges::any_of(voices_, [](const Voice& voice) {
                              return voice.playback.lane == Lane::voice;
                          });
    const auto aim = [this](Lane lane, float volume) {
        Ramp& ramp = levels_[static_cast<std::size_t>(lane)];
        const float level = volume * volumes_.master;
        if (voices_.empty()) ramp = {level, level};
        if (level != ramp.target) ramp.aim_at(level, level_glide);
    };
    aim(Lane::music, volumes_.music * (speaking ? duck_ : 1));
    aim(Lane::ambience, volumes_.ambience);
    aim(Lane::voice, volumes_.voice);
    aim(Lane::effects, volumes_.effects);
    aim(Lane::cues, volumes_.cues);
}

void Mixer::render(std::span<StereoSample> output) {
    aim_levels();
    if (voices_.empty()) {
        std::ranges::fill(output, StereoSample{});
        limiter_gain_ = 1;
        return;
    }
    for (StereoSample& sample : output) {
        for (Ramp& level : levels_) level.next();
        float left = 0;
        float right = 0;
        for (Voice& voice : voices_) {
            if (voice.is_over()) continue;
            const Playback& playback = voice.playback;
            const double level = levels_[voice.bus].value;
            const float gain = static_cast<float>(level) * voice.volume.next() * equal_power(voice.fade.next());
            left += gain * level_at(playback, voice.position, &StereoSample::left);
            right += gain * level_at(playback, voice.position, &StereoSample::right);
            voice.position += playback.pitch * (static_cast<double>(playback.clip->rate) / sample_rate);
            if (!playback.loop.empty() && voice.position >= static_cast<double>(playback.loop.end)) {
                voice.position -= static_cast<double>(playback.loop.size());
            }
        }
        const float peak = std::max({std::abs(left), std::abs(right), ceiling});
        limiter_gain_ = std::min(limiter_gain_ + limiter_release, ceiling / peak);
        sample = {static_cast<std::int16_t>(left * limiter_gain_), static_cast<std::int16_t>(right * limiter_gain_)};
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
}

}  // namespace katari
