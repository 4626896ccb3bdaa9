#pragma once

#include <optional>
#include <string_view>

#include "base/geometry.hpp"

/// Reads an image's size from its header, without decoding it.
namespace katari::sdl {

enum class ByteOrder : bool { big, little };

/// Reads an unsigned integer of `length` bytes, capped at INT_MAX. Bytes past the end count as zero.
int number_at(std::string_view bytes, std::size_t at, std::size_t length, ByteOrder order);
/// Where to look for a JPEG's next marker, after the 0xFF at `at`.
std::size_t end_of_jpeg_segment(std::string_view bytes, std::size_t at);

/// The size that a PNG, JPEG or WebP file claims. SDL2_image gives it only after allocating that many pixels.
std::optional<PixelSize> claimed_size(std::string_view bytes);

/// The size that an SVG gives itself in pixels, or else that of its view box.
std::optional<Vec2> svg_size(std::string_view text);

}  // namespace katari::sdl
