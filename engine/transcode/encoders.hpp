#pragma once

#include <string>

#include "base/bitmap.hpp"

/// Writes converted pictures in formats that a player reads.
namespace katari {

/// At a quality whose loss cannot be seen beside that of the JPEG which the pixels came from.
std::string encode_jpeg(const Bitmap& bitmap);

/// As WebP, which decodes to exactly the same pixels.
std::string encode_lossless(const Bitmap& bitmap);

}  // namespace katari
