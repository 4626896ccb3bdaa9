#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace katari {

/// `std::ranges::equal_range` as a span. Clang 14 cannot compile the `subrange` that it gives with GCC 12's library.
template <class Item, class Key, class Less = std::ranges::less, class Projection = std::identity>
std::span<const Item> equal_span(const std::vector<Item>& sorted, const Key& key, Less less = {},
                                 Projection projection = {}) {
    const auto first = std::ranges::lower_bound(sorted, key, less, projection);
    return {first, std::ranges::upper_bound(first, sorted.end(), key, less, projection)};
}

}  // namespace katari
