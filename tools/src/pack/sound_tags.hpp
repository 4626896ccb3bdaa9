#pragma once

#include <string>
#include <string_view>

namespace katari {

/// A WAV, Ogg, FLAC or MP3 file with the same samples and loop, but none of its tags, covers or editors' notes. It
/// keeps what is known to be needed, so no new kind of tag slips through. `name` is for messages. Throws `Error`.
std::string without_tags(std::string_view sound, const std::string& name);

}  // namespace katari
