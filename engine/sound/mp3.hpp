#pragma once

#include <string>

#include "base/time.hpp"
#include "sound/clip.hpp"

/// MP3, straight through mpg123. Through libsndfile, a file ends at its estimated length, which can be a fraction of
/// the truth, and mpg123 prints warnings. `name` is for messages. These throw `Error`. Private to this module.
namespace katari {

/// Counts the frames, without decoding them.
Seconds mp3_length(std::string_view bytes, const std::string& name);
Clip decode_mp3(std::string_view bytes, const std::string& name);

}  // namespace katari
