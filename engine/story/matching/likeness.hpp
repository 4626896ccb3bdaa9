// How alike two folded texts are, by the pairs of neighbouring characters that they share. That works for scripts with
// and without spaces.
#pragma once

#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

namespace katari {

/// Below this, neither text is a rewording of the other.
inline constexpr double least_likeness = 0.35;

/// A bit set of a text's pairs, as in a Bloom filter. It rules out most other texts far sooner than comparing them
/// would.
struct Sketch {
    std::bitset<1024> pairs;  ///< Each pair sets the bit at its hash.
    std::size_t length = 0;

    /// Never less than the likeness of the two texts.
    double most_likeness(const Sketch& other) const;
};

/// A text as its pairs of neighbouring characters.
class Wording {
public:
    explicit Wording(std::string_view folded);

    /// Dice's coefficient: 0 for nothing in common, and 1 for the same.
    double likeness(const Wording& other) const;
    const Sketch& sketch() const { return sketch_; }

private:
    std::vector<std::uint64_t> pairs_;  ///< Sorted.
    Sketch sketch_;
};

}  // namespace katari
