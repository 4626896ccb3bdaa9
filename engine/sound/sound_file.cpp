#include "sound/sound_file.hpp"

#include <cmath>
#include <mutex>

#include <fmt/core.h>
#include <sndfile.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "base/limits.hpp"

namespace katari {
namespace {

constexpr int fastest_rate = 192'000;

struct SoundFile {
    SF_INFO info{};
    Handle<SNDFILE, sf_close> handle;

    Seconds length() const { return Seconds(static_cast<double>(info.frames) / info.samplerate); }
};

SoundFile open_sound(const std::filesystem::path& path, int mode, SF_INFO info = {}) {
    // libsndfile keeps the error of a failed open in a global.
    static std::mutex opening;
    const std::scoped_lock lock(opening);
    SoundFile file{info};
    file.handle.reset(sf_open(path.c_str(), mode, &file.info));
    if (file.handle) return file;
    throw Error(fmt::format("cannot {} {} as sound: {}", mode == SFM_READ ? "read" : "write", path.filename().string(),
                            sf_strerror(nullptr)));
}

SoundFile open_within_limits(const std::filesystem::path& path) {
    SoundFile file = open_sound(path, SFM_READ);
    if (file.info.samplerate > fastest_rate || file.length() > std::chrono::minutes(limits::sound_minutes)) {
        throw Error(fmt::format("{} is cut short, or is past the limit of {} minutes or {} samples a second",
                                path.filename().string(), limits::sound_minutes, fastest_rate));
    }
    return file;
}

/// Compressed sound can overshoot full scale, which libsndfile's own conversion would wrap.
std::int16_t to_sample(float level) {
    return static_cast<std::int16_t>(std::isnan(level) ? 0 : std::clamp(level * 32'768, -32'768.F, 32'767.F));
}

}  // namespace

Clip decode_sound(const std::filesystem::path& file) {
    constexpr sf_count_t block = 4096;
    const SoundFile sound = open_within_limits(file);
    const auto channels = static_cast<std::size_t>(sound.info.channels);
    Clip clip{.rate = sound.info.samplerate};
    clip.samples.reserve(sound.info.frames);
    std::vector<float> levels(block * channels);
    while (const sf_count_t frames = sf_readf_float(sound.handle.get(), levels.data(), block)) {
        for (std::size_t at = 0; at < frames * channels; at += channels) {
            clip.samples.push_back({to_sample(levels[at]), to_sample(levels[at + (channels > 1 ? 1 : 0)])});
        }
    }
    if (clip.samples.empty())
        throw Error(fmt::format("{} holds no sound that can be decoded", file.filename().string()));
    return clip;
}

Seconds sound_length(const std::filesystem::path& file) {
    return open_within_limits(file).length();
}

void write_wav(const std::filesystem::path& file, std::span<const StereoSample> samples) {
    const SoundFile sound = open_sound(
        file, SFM_WRITE, {.samplerate = sample_rate, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16});
    const auto* levels = reinterpret_cast<const short*>(samples.data());
    if (sf_writef_short(sound.handle.get(), levels, std::ssize(samples)) != std::ssize(samples)) {
        throw Error(fmt::format("cannot write {}: {}", file.string(), sf_strerror(sound.handle.get())));
    }
}

}  // namespace katari
