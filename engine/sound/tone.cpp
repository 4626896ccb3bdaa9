#include "sound/tone.hpp"

#include <cmath>
#include <numbers>

#include "base/hash.hpp"

namespace katari {

Clip synthesise(const Tone& tone) {
    constexpr float attack_samples = 0.002F * sample_rate;
    constexpr float radians_per_hertz = 2 * std::numbers::pi_v<float> / sample_rate;
    constexpr float noise_smoothing = 0.18F;

    std::vector<float> wave(to_samples(tone.length));
    float phase = 0;
    float hiss = 0;
    float rumble = 0;
    float peak = 1e-6F;
    for (std::size_t i = 0; i < wave.size(); ++i) {
        const float along = static_cast<float>(i) / static_cast<float>(wave.size());
        const float early = std::exp(-9 * along);
        phase += radians_per_hertz * std::lerp(tone.end_pitch, tone.pitch, early);
        hiss += (signed_unit(combine(0, i)) - hiss) * noise_smoothing;
        rumble += (hiss - rumble) * noise_smoothing;

        const float harmonics = (std::sin(2 * phase) + std::sin(3 * phase) / 2) * (1 - along);
        const float envelope = std::min(1.F, static_cast<float>(i) / attack_samples) * std::pow(1 - along, 2.5F);
        wave[i] = envelope * (std::sin(phase) + tone.brightness * harmonics + 6 * tone.noise * rumble * early * early);
        peak = std::max(peak, std::abs(wave[i]));
    }
    Clip clip;
    clip.samples.reserve(wave.size());
    for (const float level : wave) {
        const auto sample = static_cast<std::int16_t>(level / peak * 32'000);
        clip.samples.push_back({sample, sample});
    }
    return clip;
}

}  // namespace katari
