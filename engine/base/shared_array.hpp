#pragma once

#include <array>
#include <memory>
#include <vector>

#include "base/index_iterator.hpp"
#include "base/require.hpp"

namespace katari {

/// A fixed-size array whose copies share every part that has not changed, so that a long history of them is small.
/// It is a tree of immutable nodes: `set` copies one path, and a missing node stands for default values.
template <class Element>
class SharedArray {
public:
    using value_type = Element;
    using const_iterator = IndexIterator<SharedArray>;

    SharedArray() = default;
    explicit SharedArray(std::size_t size) : size_(size) {
        while ((width << root_shift_) < size) root_shift_ += bits;
    }
    explicit SharedArray(const std::vector<Element>& elements) : SharedArray(elements.size()) {
        for (std::size_t index = 0; index < size_; ++index) set(index, elements[index]);
    }

    std::size_t size() const { return size_; }
    const_iterator begin() const { return {*this, 0}; }
    const_iterator end() const { return {*this, size_}; }

    const Element& operator[](std::size_t index) const {
        KATARI_REQUIRE(index < size_);
        const void* node = root_.get();
        for (unsigned shift = root_shift_; shift > 0; shift -= bits)
            node = view<Branch>(node)[(index >> shift) % width].get();
        return view<Leaf>(node)[index % width];
    }

    void set(std::size_t index, Element value) {
        if ((*this)[index] != value) root_ = with_value(root_.get(), root_shift_, index, std::move(value));
    }

    /// Calls `visit(index)`, in order, wherever `other` holds another value. Shared parts are never read.
    template <class Visit>
    void for_each_difference(const SharedArray& other, Visit visit) const {
        KATARI_REQUIRE(size_ == other.size_);
        compare(root_.get(), other.root_.get(), root_shift_, 0, visit);
    }

    bool operator==(const SharedArray& other) const {
        if (size_ != other.size_) return false;
        bool same = true;
        for_each_difference(other, [&](std::size_t) { same = false; });
        return same;
    }

private:
    static constexpr unsigned bits = 4;
    static constexpr std::size_t width = std::size_t{1} << bits;
    using Node = std::shared_ptr<const void>;  ///< A `Leaf` on the lowest level, and otherwise a `Branch`.
    using Leaf = std::array<Element, width>;
    using Branch = std::array<Node, width>;

    template <class Kind>
    static const Kind& view(const void* node) {
        static const Kind defaults{};
        return node == nullptr ? defaults : *static_cast<const Kind*>(node);
    }

    static Node with_value(const void* node, unsigned shift, std::size_t index, Element&& value) {
        const std::size_t slot = (index >> shift) % width;
        if (shift == 0) {
            auto leaf = std::make_shared<Leaf>(view<Leaf>(node));
            (*leaf)[slot] = std::move(value);
            return leaf;
        }
        auto branch = std::make_shared<Branch>(view<Branch>(node));
        (*branch)[slot] = with_value((*branch)[slot].get(), shift - bits, index, std::move(value));
        return branch;
    }

    template <class Visit>
    static void compare(const void* ours, const void* theirs, unsigned shift, std::size_t first, Visit& visit) {
        if (ours == theirs) return;
        for (std::size_t slot = 0; slot < width; ++slot) {
            if (shift > 0) {
                compare(view<Branch>(ours)[slot].get(), view<Branch>(theirs)[slot].get(), shift - bits,
                        first + (slot << shift), visit);
            } else if (view<Leaf>(ours)[slot] != view<Leaf>(theirs)[slot]) {
                visit(first + slot);
            }
        }
    }

    Node root_;
    std::size_t size_ = 0;
    unsigned root_shift_ = 0;  ///< How many of an index's bits lie below the root.
};

}  // namespace katari
