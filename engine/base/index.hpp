#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace katari {

/// A position in an array of `Element`. It subscripts like a number, but positions in different
/// kinds of array cannot be assigned to each other.
template <class Element>
class Index {
public:
    constexpr Index() = default;
    constexpr explicit Index(std::integral auto value) : value_(static_cast<std::uint32_t>(value)) {}

    constexpr operator std::size_t() const { return value_; }
    constexpr Index& operator++() {
        ++value_;
        return *this;
    }
    constexpr Index& operator--() {
        --value_;
        return *this;
    }
    constexpr Index next() const { return Index(value_ + 1); }
    constexpr Index previous() const { return Index(value_ - 1); }

private:
    std::uint32_t value_ = 0;
};

/// The half-open stretch `[begin, end)` of an array of `Element`.
template <class Element>
struct Range {
    Index<Element> begin;
    Index<Element> end;

    constexpr std::size_t size() const { return end - begin; }
    constexpr bool empty() const { return begin == end; }
    constexpr bool contains(Index<Element> index) const { return begin <= index && index < end; }
    bool operator==(const Range&) const = default;
};

using ByteIndex = Index<char>;
using ByteRange = Range<char>;

template <class Element>
std::span<const Element> slice(const std::vector<Element>& elements, Range<Element> range) {
    return std::span(elements).subspan(range.begin, range.size());
}

template <class Element>
std::span<Element> slice(std::vector<Element>& elements, Range<Element> range) {
    return std::span(elements).subspan(range.begin, range.size());
}

inline std::string_view slice(std::string_view text, ByteRange range) {
    return text.substr(range.begin, range.size());
}

template <class Element>
void append(std::vector<Element>& elements, std::vector<Element> more) {
    elements.insert(elements.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// The position that the next element appended to `elements` will have.
template <class Container>
Index<typename Container::value_type> end_index(const Container& elements) {
    return Index<typename Container::value_type>(elements.size());
}

}  // namespace katari
