#pragma once

#include <cstddef>
#include <iterator>

namespace katari {

/// Iterates over a container that offers only a constant `operator[]`.
template <class Container>
class IndexIterator {
public:
    using value_type = typename Container::value_type;
    using difference_type = std::ptrdiff_t;
    using reference = const value_type&;
    using pointer = const value_type*;
    using iterator_category = std::forward_iterator_tag;

    IndexIterator() = default;
    IndexIterator(const Container& container, std::size_t index) : container_(&container), index_(index) {}

    std::size_t index() const { return index_; }
    reference operator*() const { return (*container_)[index_]; }
    pointer operator->() const { return &**this; }

    IndexIterator& operator++() {
        ++index_;
        return *this;
    }

    IndexIterator operator++(int) { return {*container_, index_++}; }
    bool operator==(const IndexIterator&) const = default;

private:
    const Container* container_ = nullptr;
    std::size_t index_ = 0;
};

}  // namespace katari
