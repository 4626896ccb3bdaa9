#include "base/color.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "base/geometry.hpp"

namespace katari {
namespace {

std::uint8_t mix_channel(std::uint8_t from, std::uint8_t to, float amount) {
    const float mixed = static_cast<float>(from) + static_cast<float>(to - from) * std::clamp(amount, 0.F, 1.F);
    return static_cast<std::uint8_t>(round_to_int(mixed));
}

}  // namespace

std::optional<Color> parse_color(std::string_view text) {
    if (!text.starts_with('#')) return std::nullopt;
    text.remove_prefix(1);
    std::uint32_t digits = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), digits, 16);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;

    const auto byte = [digits](int shift) { return static_cast<std::uint8_t>(digits >> shift); };
    const auto doubled = [digits](int shift) { return static_cast<std::uint8_t>((digits >> shift & 0xF) * 0x11); };
    if (text.size() == 3) return Color{doubled(8), doubled(4), doubled(0)};
    if (text.size() == 6) return Color{byte(16), byte(8), byte(0)};
    if (text.size() == 8) return Color{byte(24), byte(16), byte(8), byte(0)};
    return std::nullopt;
}

std::string to_string(Color color) {
    return fmt::format("#{:02X}{:02X}{:02X}{:02X}", color.red, color.green, color.blue, color.alpha);
}

Color mix(Color from, Color to, float amount) {
    return {mix_channel(from.red, to.red, amount), mix_channel(from.green, to.green, amount),
            mix_channel(from.blue, to.blue, amount), mix_channel(from.alpha, to.alpha, amount)};
}

Color over(Color above, Color below) {
    if (above.alpha == 0) return below;
    if (above.alpha == 255) return above;
    const float top = static_cast<float>(above.alpha) / 255;
    const float total = top + static_cast<float>(below.alpha) / 255 * (1 - top);
    Color blended = mix(below, above, top / total);
    blended.alpha = static_cast<std::uint8_t>(round_to_int(total * 255));
    return blended;
}

Color tinted(Color color, Color tint) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {times(color.red, tint.red), times(color.green, tint.green), times(color.blue, tint.blue),
            times(color.alpha, tint.alpha)};
}

Color faded(Color color, float opacity) {
    color.alpha = mix_channel(0, color.alpha, opacity);
    return color;
}

}  // namespace katari
