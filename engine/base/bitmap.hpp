#pragma once

#include <cstdint>
#include <vector>

#include "base/color.hpp"
#include "base/geometry.hpp"

namespace katari {

/// 0xAARRGGBB with straight alpha: the format of most displays, so it is drawn without conversion.
using Pixel = std::uint32_t;

constexpr Pixel to_pixel(Color color) {
    return Pixel{color.alpha} << 24 | Pixel{color.red} << 16 | Pixel{color.green} << 8 | color.blue;
}

constexpr Color to_color(Pixel pixel) {
    return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
            static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 24)};
}

/// For pixels from libraries that keep each colour multiplied by its alpha.
constexpr Pixel to_straight_alpha(Pixel premultiplied) {
    const Color color = to_color(premultiplied);
    if (color.alpha == 0 || color.alpha == 255) return premultiplied;
    const auto divided = [alpha = color.alpha](int level) {
        return static_cast<std::uint8_t>(std::min(255, (level * 255 + alpha / 2) / alpha));
    };
    return to_pixel({divided(color.red), divided(color.green), divided(color.blue), color.alpha});
}

/// An image in memory, row by row from the top, with no padding.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Bitmap() = default;
    explicit Bitmap(PixelSize size, Pixel fill = 0)
        : width(size.width), height(size.height), pixels(static_cast<std::size_t>(width) * height, fill) {}

    PixelSize size() const { return {width, height}; }
    std::size_t bytes() const { return pixels.size() * sizeof(Pixel); }
    bool empty() const { return pixels.empty(); }
    /// Copies `other` in, with its corner at (`x`, `y`). It must fit.
    void paste(const Bitmap& other, int x, int y);
    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    Pixel at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

enum class Filter : bool { smooth, nearest };

/// The part `area` of `source`, scaled to `size`. The smooth filter averages when shrinking, and interpolates when
/// growing.
Bitmap resample(const Bitmap& source, const Rect& area, PixelSize size, Filter filter = Filter::smooth);

}  // namespace katari
