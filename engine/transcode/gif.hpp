#pragma once

#include <string>

#include "base/bitmap.hpp"

namespace katari {

/// Decodes a still GIF, through giflib. `name` is for messages. Throws `Error`, for an animated one too.
Bitmap decode_gif(std::string_view bytes, const std::string& name);

}  // namespace katari
