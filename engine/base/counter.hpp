#pragma once

#include <cstdint>
#include <utility>

#include "base/shared_array.hpp"

namespace katari {

/// A count for each 64-bit hash, at first 0. Its copies share every part that has not changed.
class Counter {
public:
    std::uint32_t operator[](std::uint64_t key) const;
    void set(std::uint64_t key, std::uint32_t count);
    void increment(std::uint64_t key) { set(key, (*this)[key] + 1); }
    /// False, with nothing changed, if the count is 0.
    bool decrement(std::uint64_t key);

    /// The keys for which `other` has another count.
    std::vector<std::uint64_t> keys_differing_from(const Counter& other) const;
    /// The keys whose count is not 0.
    std::vector<std::uint64_t> keys() const { return keys_differing_from(Counter()); }

    bool operator==(const Counter&) const = default;

private:
    using Bucket = std::vector<std::pair<std::uint64_t, std::uint32_t>>;  ///< Sorted, and without zeros.
    static constexpr std::size_t bucket_count = 4096;

    SharedArray<Bucket> buckets_{bucket_count};
};

}  // namespace katari
