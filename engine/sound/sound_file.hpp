#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "sound/clip.hpp"

/// Sound files, through libsndfile. SDL2_mixer's loader needs an open device, and silences it while it decodes.
namespace katari {

/// Reads WAV, Ogg Vorbis, Opus, FLAC, MP3 or AIFF. Throws `Error`.
Clip decode_sound(const std::filesystem::path& file);

/// The same checks as `decode_sound` makes first, from the header alone.
Seconds sound_length(const std::filesystem::path& file);

/// As Ogg Vorbis if its name ends in .ogg, and otherwise as WAV. Throws `Error`.
void write_sound(const std::filesystem::path& file, std::span<const StereoSample> samples);

}  // namespace katari
