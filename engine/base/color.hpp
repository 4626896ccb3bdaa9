#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace katari {

/// sRGB with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Color&) const = default;
};

inline constexpr Color black{0, 0, 0, 255};
inline constexpr Color white{255, 255, 255, 255};
inline constexpr Color transparent{0, 0, 0, 0};

/// Reads `#RGB`, `#RRGGBB` or `#RRGGBBAA`.
std::optional<Color> parse_color(std::string_view text);

/// Writes `#RRGGBBAA`.
std::string to_string(Color color);

/// `from` at 0 and `to` at 1.
Color mix(Color from, Color to, float amount);

/// `above` painted on `below`.
Color over(Color above, Color below);

/// Multiplies `color` by `tint`, channel by channel.
Color tinted(Color color, Color tint);

/// `color` with its alpha scaled by `opacity`.
Color faded(Color color, float opacity);

}  // namespace katari
