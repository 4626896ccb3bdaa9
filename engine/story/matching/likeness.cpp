#include "story/matching/likeness.hpp"

#include <algorithm>
#include <utility>

#include "base/hash.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

double dice(std::size_t shared, std::size_t total) {
    return 2.0 * static_cast<double>(shared) / static_cast<double>(total);
}

}  // namespace

double Sketch::most_likeness(const Sketch& other) const {
    // A bit that only one of them has stands for at least one pair that is not shared.
    const std::size_t total = length + other.length;
    return dice((total - (pairs ^ other.pairs).count()) / 2, total);
}

Wording::Wording(std::string_view folded) {
    const std::u32string characters = to_utf32(folded) + U' ';
    pairs_.reserve(characters.size());
    std::uint64_t last = ' ';
    for (const char32_t character : characters) {
        pairs_.push_back(last << 32 | character);
        last = character;
    }
    std::ranges::sort(pairs_);
    for (std::size_t at = 0, repeat = 0; at < pairs_.size(); ++at) {
        repeat = at > 0 && pairs_[at] == pairs_[at - 1] ? repeat + 1 : 0;
        sketch_.pairs.set(combine(pairs_[at], repeat) % sketch_.pairs.size());
    }
    sketch_.length = pairs_.size();
}

double Wording::likeness(const Wording& other) const {
    std::vector<std::uint64_t> shared;
    shared.reserve(pairs_.size());
    std::ranges::set_intersection(pairs_, other.pairs_, std::back_inserter(shared));
    return dice(shared.size(), pairs_.size() + other.pairs_.size());
}

}  // namespace katari
