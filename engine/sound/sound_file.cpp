#include "sound/sound_file.hpp"

#include <charconv>
#include <cmath>
#include <fstream>
#include <mutex>
#include <optional>

#include <fmt/format.h>
#include <sndfile.h>

#include "base/bytes.hpp"
#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/handle.hpp"
#include "base/limits.hpp"
#include "sound/downmix.hpp"
#include "sound/mp3.hpp"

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
    file.handle.reset(sf_open(path.string().c_str(), mode, &file.info));
    if (file.handle) return file;
    throw Error(fmt::format("cannot {} {} as sound: {}", mode == SFM_READ ? "read" : "write", path.filename().string(),
                            sf_strerror(nullptr)));
}

void require_within_limits(const std::filesystem::path& path, Seconds length, int rate) {
    if (rate <= fastest_rate && length <= std::chrono::minutes(limits::sound_minutes)) return;
    throw Error(fmt::format("{} is cut short, or is past the limit of {} minutes or {} samples a second",
                            path.filename().string(), limits::sound_minutes, fastest_rate));
}

/// Up to `count` bytes, from `at` on.
std::string read_part(std::ifstream& file, std::streamoff at, std::size_t count) {
    std::string part(count, '\0');
    file.clear();
    file.seekg(at).read(part.data(), std::ssize(part));
    part.resize(static_cast<std::size_t>(file.gcount()));
    return part;
}

/// Whether it starts with a frame of MPEG audio, after any ID3 tag.
bool is_mp3(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string start = read_part(file, 0, 10);
    if (!start.starts_with("ID3")) return start.starts_with('\xFF');
    start = read_part(file, static_cast<std::streamoff>(id3_length(start)), 4);
    return start != "fLaC" && start != "RIFF" && start != "OggS";
}

/// Ogg files that have been joined end to end hold several streams, and libsndfile would play only the first.
void refuse_chained_ogg(const std::filesystem::path& path) {
    constexpr std::streamoff longest_page = 65'307;
    constexpr std::size_t serial_at = 14;
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const std::string end =
        read_part(file, std::max<std::streamoff>(0, std::streamoff(file.tellg()) - longest_page), longest_page);
    const std::size_t last_page = end.rfind(std::string_view("OggS\0", 5));
    if (last_page == std::string::npos || last_page + serial_at + 4 > end.size()) return;
    if (end.substr(last_page + serial_at, 4) != read_part(file, serial_at, 4))
        throw Error(path.filename().string() + " is several Ogg files joined end to end; export it as one");
}

SoundFile open_within_limits(const std::filesystem::path& path) {
    SoundFile file = open_sound(path, SFM_READ);
    require_within_limits(path, file.length(), file.info.samplerate);
    if ((file.info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG) refuse_chained_ogg(path);
    return file;
}

Seconds mp3_length_within_limits(std::string_view bytes, const std::filesystem::path& path) {
    const Seconds length = mp3_length(bytes, path.filename().string());
    require_within_limits(path, length, 0);
    return length;
}

/// A comment of an Ogg or FLAC file, such as `LOOPSTART=44100`. libsndfile reads only the standard ones.
std::optional<std::size_t> numeric_comment(std::string_view head, std::string_view key) {
    const std::size_t at = head.find(key);
    if (at == std::string_view::npos || at < 4) return std::nullopt;
    // Each comment is led by its length, whose low byte comes first.
    const std::string_view comment = head.substr(at, static_cast<unsigned char>(head[at - 4]));
    const std::string_view digits = comment.substr(std::min(comment.size(), key.size()));
    std::size_t number = 0;
    return std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{}
               ? std::optional(number)
               : std::nullopt;
}

/// The loop in a WAV's sampler chunk, or else in the comments `LOOPSTART` and `LOOPLENGTH` or `LOOPEND`.
Loop marked_loop(const std::filesystem::path& file, SNDFILE* sound, std::size_t length) {
    const auto within = [length](std::size_t start, std::size_t end) {
        return start < std::min(end, length)
                   ? Loop{Index<StereoSample>(start), Index<StereoSample>(std::min(end, length))}
                   : Loop{};
    };
    SF_INSTRUMENT sampler{};
    if (sf_command(sound, SFC_GET_INSTRUMENT, &sampler, sizeof sampler) == SF_TRUE && sampler.loop_count > 0) {
        return within(sampler.loops[0].start, sampler.loops[0].end);
    }
    std::string head(64 << 10, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    const auto start = numeric_comment(head, "LOOPSTART=");
    if (!start) return {};
    const auto size = numeric_comment(head, "LOOPLENGTH=");
    return within(*start, size ? *start + *size : numeric_comment(head, "LOOPEND=").value_or(length));
}

/// Compressed sound can overshoot full scale, which libsndfile's own conversion would wrap.
std::int16_t to_sample(float level) {
    return static_cast<std::int16_t>(std::isnan(level) ? 0 : std::clamp(level * 32'768, -32'768.F, 32'767.F));
}

constexpr sf_count_t frames_in_a_block = 4096;

std::vector<StereoSample> read_mono_or_stereo(const SoundFile& sound) {
    const auto channels = static_cast<std::size_t>(sound.info.channels);
    std::vector<StereoSample> samples;
    samples.reserve(static_cast<std::size_t>(sound.info.frames));
    std::vector<float> levels(frames_in_a_block * channels);
    while (const sf_count_t frames = sf_readf_float(sound.handle.get(), levels.data(), frames_in_a_block)) {
        for (std::size_t at = 0; at < frames * channels; at += channels)
            samples.push_back({to_sample(levels[at]), to_sample(levels[at + channels - 1])});
    }
    return samples;
}

std::vector<ChannelGain> gains_of(const SoundFile& sound) {
    std::vector<int> positions(static_cast<std::size_t>(sound.info.channels));
    const auto bytes = static_cast<int>(positions.size() * sizeof(int));
    if (sf_command(sound.handle.get(), SFC_GET_CHANNEL_MAP_INFO, positions.data(), bytes) != SF_TRUE)
        return usual_gains(positions.size(), (sound.info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG);
    std::vector<ChannelGain> gains;
    gains.reserve(positions.size());
    for (const int position : positions) gains.push_back(gain_of_position(position));
    return gains;
}

/// If the channels add up to more than full scale, the whole sound is turned down to fit.
std::vector<StereoSample> read_surround(const SoundFile& sound) {
    const std::vector<ChannelGain> gains = gains_of(sound);
    std::vector<std::pair<float, float>> mixed;
    float peak = 1;
    std::vector<float> levels(frames_in_a_block * gains.size());
    while (const sf_count_t frames = sf_readf_float(sound.handle.get(), levels.data(), frames_in_a_block)) {
        for (std::size_t at = 0; at < frames * gains.size(); at += gains.size()) {
            auto& [left, right] = mixed.emplace_back();
            for (std::size_t channel = 0; channel < gains.size(); ++channel) {
                left += levels[at + channel] * gains[channel].left;
                right += levels[at + channel] * gains[channel].right;
            }
            peak = std::max({peak, std::abs(left), std::abs(right)});
        }
    }
    std::vector<StereoSample> samples;
    samples.reserve(mixed.size());
    for (const auto& [left, right] : mixed) samples.push_back({to_sample(left / peak), to_sample(right / peak)});
    return samples;
}

}  // namespace

std::size_t id3_length(std::string_view header) {
    constexpr std::uint32_t has_footer = 0x10;
    // It is in four bytes of seven bits, and leaves out the header and any footer.
    std::size_t length = 0;
    for (std::size_t at = 6; at < 10; ++at) length = length << 7 | number_at(header, at, 1, ByteOrder::big);
    return length + ((number_at(header, 5, 1, ByteOrder::big) & has_footer) != 0 ? 20 : 10);
}

Clip decode_sound(const std::filesystem::path& file) {
    if (is_mp3(file)) {
        const std::string bytes = read_file(file);
        mp3_length_within_limits(bytes, file);
        return decode_mp3(bytes, file.filename().string());
    }
    const SoundFile sound = open_within_limits(file);
    Clip clip{.samples = sound.info.channels > 2 ? read_surround(sound) : read_mono_or_stereo(sound),
              .rate = sound.info.samplerate};
    if (clip.samples.empty())
        throw Error(fmt::format("{} holds no sound that can be decoded", file.filename().string()));
    clip.loop = marked_loop(file, sound.handle.get(), clip.samples.size());
    return clip;
}

Seconds sound_length(const std::filesystem::path& file) {
    return is_mp3(file) ? mp3_length_within_limits(read_file(file), file) : open_within_limits(file).length();
}

SoundWriter::SoundWriter(const std::filesystem::path& file) : name_(file.string()) {
    const int format = file.extension() == ".ogg" ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    file_ = open_sound(file, SFM_WRITE, {.samplerate = sample_rate, .channels = 2, .format = format}).handle;
}

void write_sound(const std::filesystem::path& file, std::span<const StereoSample> samples) {
    SoundWriter(file).add(samples);
}

void SoundWriter::add(std::span<const StereoSample> samples) const {
    // The Vorbis encoder puts all that it is given at once on the stack.
    constexpr std::size_t block = 4096;
    for (std::size_t done = 0; done < samples.size(); done += block) {
        const auto count = static_cast<sf_count_t>(std::min(block, samples.size() - done));
        if (sf_writef_short(file_.get(), reinterpret_cast<const short*>(&samples[done]), count) != count) {
            throw Error(fmt::format("cannot write {}: {}", name_, sf_strerror(file_.get())));
        }
    }
}

}  // namespace katari
