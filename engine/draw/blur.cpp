#include "draw/blur.hpp"

#include "base/require.hpp"

namespace katari {
namespace {

/// Averages each column of a `width`-wide plane over a window. Whole rows at a time vectorise well.
void box_blur_columns(const std::vector<float>& from, std::vector<float>& to, int width, int radius) {
    const int height = static_cast<int>(from.size()) / width;
    const float share = 1 / static_cast<float>(2 * radius + 1);
    std::vector<float> sums(width);
    const auto add_row = [&](int y, float weight) {
        if (y < 0 || y >= height) return;
        const float* row = &from[static_cast<std::size_t>(y) * width];
        for (int x = 0; x < width; ++x) sums[x] += row[x] * weight;
    };
    for (int y = 0; y < radius; ++y) add_row(y, share);
    for (int y = 0; y < height; ++y) {
        add_row(y + radius, share);
        add_row(y - radius - 1, -share);
        std::ranges::copy(sums, &to[static_cast<std::size_t>(y) * width]);
    }
}

/// Three box blurs are close to a Gaussian. The result is transposed, so a second call blurs the other way.
void blur_and_transpose(std::vector<float>& plane, int width, int radius) {
    std::vector<float> other(plane.size());
    box_blur_columns(plane, other, width, radius);
    box_blur_columns(other, plane, width, radius);
    box_blur_columns(plane, other, width, radius);
    const std::size_t height = plane.size() / width;
    for (std::size_t y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) plane[x * height + y] = other[y * width + x];
    }
}

}  // namespace

Bitmap blurred(const Bitmap& shape, std::span<const Blur> blurs) {
    KATARI_REQUIRE(!blurs.empty());
    if (shape.empty()) return {};
    const int margin = blur_reach(blurs.back().radius);
    Bitmap result({shape.width + 2 * margin, shape.height + 2 * margin});

    std::vector<float> alpha(result.pixels.size());
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            alpha[static_cast<std::size_t>(y + margin) * result.width + x + margin] = to_color(shape.at(x, y)).alpha;
        }
    }
    std::vector<float> sum(alpha.size());
    for (const Blur& blur : blurs) {
        std::vector<float> plane = alpha;
        blur_and_transpose(plane, result.width, blur.radius);
        blur_and_transpose(plane, result.height, blur.radius);
        for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += plane[i] * blur.gain;
    }
    for (std::size_t i = 0; i < sum.size(); ++i) {
        result.pixels[i] = to_pixel({255, 255, 255, static_cast<std::uint8_t>(std::clamp(sum[i], 0.F, 255.F))});
    }
    return result;
}

}  // namespace katari
