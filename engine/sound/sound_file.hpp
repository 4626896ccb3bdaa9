#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>

#include "sound/clip.hpp"

struct sf_private_tag;  // libsndfile's `SNDFILE`.

/// Sound files, through libsndfile and mpg123. SDL2_mixer's loader needs an open device, and silences it while it
/// decodes.
namespace katari {

/// Reads WAV, Ogg Vorbis, Opus, FLAC, MP3 or AIFF. Throws `Error`.
Clip decode_sound(const std::filesystem::path& file);

/// Decodes nothing. Throws `Error` if the file is unreadable, or past the limits that `decode_sound` has.
Seconds sound_length(const std::filesystem::path& file);

/// The length of a whole ID3v2 tag, from the ten bytes of its header or footer.
std::size_t id3_length(std::string_view header);

/// Writes Ogg Vorbis if the file's name ends in .ogg, and otherwise WAV. Throws `Error`.
class SoundWriter {
public:
    explicit SoundWriter(const std::filesystem::path& file);

    void add(std::span<const StereoSample> samples) const;

private:
    std::string name_;
    std::shared_ptr<sf_private_tag> file_;
};

/// Writes a whole file with a `SoundWriter`.
void write_sound(const std::filesystem::path& file, std::span<const StereoSample> samples);

}  // namespace katari
