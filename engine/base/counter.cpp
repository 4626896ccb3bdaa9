#include "base/counter.hpp"

#include <algorithm>

namespace katari {

std::uint32_t Counter::operator[](std::uint64_t key) const {
    for (const auto& [held, count] : buckets_[key % bucket_count]) {
        if (held == key) return count;
    }
    return 0;
}

void Counter::set(std::uint64_t key, std::uint32_t count) {
    Bucket bucket = buckets_[key % bucket_count];
    std::erase_if(bucket, [key](const auto& held) { return held.first == key; });
    if (count > 0) bucket.emplace_back(key, count);
    std::ranges::sort(bucket);
    buckets_.set(key % bucket_count, std::move(bucket));
}

bool Counter::decrement(std::uint64_t key) {
    const std::uint32_t count = (*this)[key];
    if (count > 0) set(key, count - 1);
    return count > 0;
}

std::vector<std::uint64_t> Counter::keys_differing_from(const Counter& other) const {
    std::vector<std::uint64_t> keys;
    buckets_.for_each_difference(other.buckets_, [&](std::size_t index) {
        for (const auto& [key, count] : buckets_[index]) {
            if (other[key] != count) keys.push_back(key);
        }
        for (const auto& [key, count] : other.buckets_[index]) {
            if ((*this)[key] == 0) keys.push_back(key);
        }
    });
    return keys;
}

}  // namespace katari
