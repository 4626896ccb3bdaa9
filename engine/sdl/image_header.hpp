#pragma once

#include <optional>
#include <string_view>

#include "base/geometry.hpp"

namespace katari::sdl {

/// The size that a PNG, JPEG or WebP file claims. SDL2_image tells only after it has allocated that much.
std::optional<PixelSize> claimed_size(std::string_view bytes);

/// The size that an SVG gives itself in pixels, or else that of its view box.
std::optional<Vec2> svg_size(std::string_view text);

}  // namespace katari::sdl
