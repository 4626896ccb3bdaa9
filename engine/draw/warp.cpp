#include "draw/warp.hpp"

#include <array>
#include <span>

namespace katari {
namespace {

/// Positions in a texture are fixed-point numbers, with this many bits of fraction.
constexpr int fraction_bits = 16;

std::int64_t to_fixed(float value) {
    return static_cast<std::int64_t>(value * (1 << fraction_bits));
}

/// How far a position is past its texel, out of 256.
std::uint32_t share_of(std::int64_t position) {
    return static_cast<std::uint32_t>(position >> (fraction_bits - 8) & 0xFF);
}

/// Mixes two channels at a time; `amount` is out of 256.
Pixel mix_pixels(Pixel a, Pixel b, std::uint32_t amount) {
    constexpr Pixel lanes = 0x00FF00FF;
    const Pixel low = ((a & lanes) * (256 - amount) + (b & lanes) * amount) >> 8;
    const Pixel high = (a >> 8 & lanes) * (256 - amount) + (b >> 8 & lanes) * amount;
    return (low & lanes) | (high & ~lanes);
}

/// A texel that may lie outside `source`. There it has the nearest one's colour and no alpha, so that edges fade
/// without a dark fringe.
Pixel read_near_edge(const Bitmap* texture, PixelRect source, int x, int y) {
    const int inside_x = std::clamp(x, 0, source.width - 1);
    const int inside_y = std::clamp(y, 0, source.height - 1);
    const Pixel pixel = texture != nullptr ? texture->at(source.x + inside_x, source.y + inside_y) : to_pixel(white);
    return inside_x == x && inside_y == y ? pixel : pixel & 0x00FFFFFF;
}

/// The bilinear sample at (`u`, `v`) within `source`.
Pixel sample(const Bitmap* texture, PixelRect source, std::int64_t u, std::int64_t v) {
    const auto x = static_cast<int>(u >> fraction_bits);
    const auto y = static_cast<int>(v >> fraction_bits);
    if (x < -1 || y < -1 || x >= source.width || y >= source.height) return 0;
    const bool inside = texture != nullptr && x >= 0 && y >= 0 && x + 1 < source.width && y + 1 < source.height;
    const auto read = [&](int right, int down) {
        return inside ? texture->at(source.x + x + right, source.y + y + down)
                      : read_near_edge(texture, source, x + right, y + down);
    };
    const auto column = [&](int right) { return mix_pixels(read(right, 0), read(right, 1), share_of(v)); };
    return mix_pixels(column(0), column(1), share_of(u));
}

/// A quicker `sample` for a whole row of a quad that is not turned: it mixes each column of texels once. False, with
/// nothing written, if the row spans too many columns.
bool sample_upright_row(const Bitmap& texture, PixelRect source, std::int64_t u, std::int64_t v, std::int64_t step,
                        std::span<Pixel> output) {
    std::array<Pixel, 1024> columns;
    const auto y = static_cast<int>(v >> fraction_bits);
    const auto first = static_cast<int>(u >> fraction_bits);
    const auto count = ((u + step * (std::ssize(output) - 1)) >> fraction_bits) + 2 - first;
    if (step <= 0 || count > std::ssize(columns)) return false;
    const bool is_inner_row = y >= 0 && y + 1 < source.height;
    const int inner_begin = is_inner_row ? std::clamp<int>(-first, 0, static_cast<int>(count)) : 0;
    const int inner_end =
        is_inner_row ? std::clamp<int>(source.width - first, inner_begin, static_cast<int>(count)) : 0;
    const std::uint32_t down = share_of(v);
    const auto mix_edge = [&](int x) {
        columns[x] = mix_pixels(read_near_edge(&texture, source, first + x, y),
                                read_near_edge(&texture, source, first + x, y + 1), down);
    };
    for (int x = 0; x < inner_begin; ++x) mix_edge(x);
    for (int x = inner_begin; x < inner_end; ++x)
        columns[x] = mix_pixels(texture.at(source.x + first + x, source.y + y),
                                texture.at(source.x + first + x, source.y + y + 1), down);
    for (int x = inner_end; x < count; ++x) mix_edge(x);
    u &= (1 << fraction_bits) - 1;
    for (Pixel& pixel : output) {
        const auto column = static_cast<std::size_t>(u >> fraction_bits);
        pixel = mix_pixels(columns[column], columns[column + 1], share_of(u));
        u += step;
    }
    return true;
}

}  // namespace

void warp(const Bitmap* texture, const Quad& quad, PixelRect area, Pixel* output, int stride) {
    const PixelRect texels =
        texture != nullptr ? quad.source : covering_pixels({0, 0, quad.target.width, quad.target.height});
    const Rect source = to_rect(texels);
    const auto to_source = [&](Vec2 step) {
        const Vec2 upright = rotated(step, -quad.angle);
        return Vec2{upright.x * source.width / quad.target.width, upright.y * source.height / quad.target.height};
    };
    // Stepping from the quad's own corner makes every pixel the same however the quad is cut into areas.
    const PixelRect whole = quad.bounds();
    const Vec2 first_pixel{static_cast<float>(whole.x) + 0.5F, static_cast<float>(whole.y) + 0.5F};
    const Vec2 start = to_source(first_pixel - centre(quad.target)) + Vec2{source.width - 1, source.height - 1} * 0.5F;
    const Vec2 right = to_source({1, 0});
    const Vec2 down = to_source({0, 1});

    for (int y = 0; y < area.height; ++y, output += stride) {
        const int column = area.x - whole.x;
        const int row = area.y - whole.y + y;
        std::int64_t u = to_fixed(start.x) + to_fixed(right.x) * column + to_fixed(down.x) * row;
        std::int64_t v = to_fixed(start.y) + to_fixed(right.y) * column + to_fixed(down.y) * row;
        if (texture != nullptr && quad.angle == 0 &&
            sample_upright_row(*texture, texels, u, v, to_fixed(right.x),
                               {output, static_cast<std::size_t>(area.width)}))
            continue;
        for (int x = 0; x < area.width; ++x, u += to_fixed(right.x), v += to_fixed(right.y)) {
            output[x] = sample(texture, texels, u, v);
        }
    }
}

}  // namespace katari
