#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "support/monkey.hpp"

namespace katari {

/// Caches fill and empty, so growth shows as a floor that rises.
class HeapWatch {
public:
    void sample() { mebibytes_.push_back(static_cast<double>(heap_in_use()) / (1 << 20)); }

    /// The least in use during the `nth` quarter of the samples, in MiB.
    double floor_of_quarter(std::size_t nth) const {
        return std::ranges::min(std::span(mebibytes_).subspan(nth * (mebibytes_.size() / 4), mebibytes_.size() / 4));
    }

private:
    std::vector<double> mebibytes_;
};

}  // namespace katari
