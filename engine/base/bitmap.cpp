#include "base/bitmap.hpp"

#include <array>

#include "base/require.hpp"

namespace katari {
namespace {

/// Alpha, then each colour times alpha, so that invisible pixels lend no colour to their neighbours.
using Premultiplied = std::array<float, 4>;

/// The source pixels that make one output pixel along an axis: a weight for each, from `first` on.
struct SourceWeights {
    int first = 0;
    std::vector<float> weights;
};

/// The weights for each of `output_size` pixels that together cover the source from `start` to `start + length`.
std::vector<SourceWeights> triangle_filter(float start, float length, int source_size, int output_size, Filter kind) {
    const float step = length / static_cast<float>(output_size);
    const float radius = kind == Filter::smooth ? std::max(step, 1.F) : 0.5F;
    std::vector<SourceWeights> filter(output_size);
    for (int i = 0; i < output_size; ++i) {
        const float middle = start + (static_cast<float>(i) + 0.5F) * step - 0.5F;
        SourceWeights& part = filter[i];
        part.first = std::clamp(static_cast<int>(std::floor(middle - radius)) + 1, 0, source_size - 1);
        const int last = std::clamp(static_cast<int>(std::ceil(middle + radius)) - 1, part.first, source_size - 1);
        float total = 0;
        for (int at = part.first; at <= last; ++at) {
            const float weight = std::max(1e-4F, radius - std::abs(static_cast<float>(at) - middle));
            part.weights.push_back(weight);
            total += weight;
        }
        for (float& weight : part.weights) weight /= total;
    }
    return filter;
}

void accumulate(Premultiplied& sum, const Premultiplied& part, float weight) {
    for (std::size_t channel = 0; channel < sum.size(); ++channel) sum[channel] += part[channel] * weight;
}

Premultiplied premultiply(Pixel pixel) {
    const Color color = to_color(pixel);
    const auto alpha = static_cast<float>(color.alpha);
    return {alpha, static_cast<float>(color.red) * alpha, static_cast<float>(color.green) * alpha,
            static_cast<float>(color.blue) * alpha};
}

Pixel unpremultiply(const Premultiplied& sum) {
    const float scale = sum[0] > 0 ? 1 / sum[0] : 0;
    const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.F)); };
    return to_pixel({byte(sum[1] * scale), byte(sum[2] * scale), byte(sum[3] * scale), byte(sum[0])});
}

}  // namespace

void Bitmap::paste(const Bitmap& other, int x, int y) {
    KATARI_REQUIRE(x >= 0 && y >= 0 && x + other.width <= width && y + other.height <= height);
    for (int row = 0; row < other.height; ++row) {
        std::copy_n(&other.pixels[static_cast<std::size_t>(row) * other.width], other.width, &at(x, y + row));
    }
}

Bitmap resample(const Bitmap& source, const Rect& area, PixelSize size, Filter filter) {
    if (size == source.size() && area == to_rect({0, 0, source.width, source.height})) return source;
    KATARI_REQUIRE(!source.empty());
    const std::vector<SourceWeights> columns = triangle_filter(area.x, area.width, source.width, size.width, filter);
    const std::vector<SourceWeights> rows = triangle_filter(area.y, area.height, source.height, size.height, filter);

    Bitmap output(size);
    std::vector<Premultiplied> line(source.width);
    for (int y = 0; y < size.height; ++y) {
        std::ranges::fill(line, Premultiplied{});
        int source_y = rows[y].first;
        for (const float weight : rows[y].weights) {
            for (int x = 0; x < source.width; ++x) accumulate(line[x], premultiply(source.at(x, source_y)), weight);
            ++source_y;
        }
        for (int x = 0; x < size.width; ++x) {
            Premultiplied sum{};
            int source_x = columns[x].first;
            for (const float weight : columns[x].weights) {
                accumulate(sum, line[source_x], weight);
                ++source_x;
            }
            output.at(x, y) = unpremultiply(sum);
        }
    }
    return output;
}

}  // namespace katari
