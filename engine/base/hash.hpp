#pragma once

#include <cstdint>
#include <string_view>

namespace katari {

/// XXH3 of `bytes`. Players' files hold these values, so the algorithm can never change.
std::uint64_t stable_hash(std::string_view bytes, std::uint64_t seed = 0);

/// Scrambles `value` into `seed` (the SplitMix64 finaliser). It is stored too, and can never change.
constexpr std::uint64_t combine(std::uint64_t seed, std::uint64_t value) {
    std::uint64_t bits = seed * 0x9E3779B97F4A7C15 + value + 0x632BE59BD9B4E019;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// A number from -1 to 1 that looks random but is decided by `hash`.
constexpr float signed_unit(std::uint64_t hash) {
    return static_cast<float>(hash >> 40) / static_cast<float>(1 << 23) - 1;
}

}  // namespace katari
