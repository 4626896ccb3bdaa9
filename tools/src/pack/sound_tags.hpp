#pragma once

#include <filesystem>
#include <string>

namespace katari {

/// A file with the same samples and loop as `sound`, but none of its tags, covers or editors' notes. It keeps only what
/// is known to be needed. Anything but WAV, Ogg, FLAC and MP3 becomes a plain WAV. Throws `Error`.
std::string without_tags(const std::filesystem::path& sound);

}  // namespace katari
