#pragma once

#include <span>

#include "base/bitmap.hpp"

namespace katari {

struct Blur {
    int radius = 1;
    float gain = 1;
};

/// How far a blur of `radius` reaches past its source.
constexpr int blur_reach(int radius) {
    return 3 * radius;
}

/// The sum of several near-Gaussian blurs of `shape`'s alpha, in white. It is larger than `shape`, on
/// every side, by the reach of the last blur, which must be the widest.
Bitmap blurred(const Bitmap& shape, std::span<const Blur> blurs);

}  // namespace katari
