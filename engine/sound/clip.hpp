#pragma once

#include <cstdint>
#include <vector>

#include "base/index.hpp"
#include "base/time.hpp"

namespace katari {

/// The rate of the mixer's output, in samples a second.
inline constexpr int sample_rate = 48'000;

struct StereoSample {
    std::int16_t left = 0;
    std::int16_t right = 0;
};

/// The samples that repeat. If it is empty, nothing does.
using Loop = Range<StereoSample>;

/// A whole sound, decoded in memory.
struct Clip {
    std::vector<StereoSample> samples;
    int rate = sample_rate;  ///< A file keeps its own, and the mixer resamples it.
    Loop loop;               ///< The loop that its file marks, if any.

    std::size_t bytes() const { return samples.size() * sizeof(StereoSample); }
    Seconds length() const { return Seconds(static_cast<double>(samples.size()) / rate); }
};

constexpr std::size_t to_samples(Seconds length) {
    return static_cast<std::size_t>(length.count() * sample_rate);
}

}  // namespace katari
