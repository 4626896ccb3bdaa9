#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "base/index_iterator.hpp"
#include "base/require.hpp"

namespace katari {

/// A short list whose copies share their elements, even after some are added or removed.
template <class Element>
class SharedList {
public:
    using value_type = Element;
    using const_iterator = IndexIterator<SharedList>;

    std::size_t size() const { return items_ ? items_->size() : 0; }
    bool empty() const { return size() == 0; }
    const_iterator begin() const { return {*this, 0}; }
    const_iterator end() const { return {*this, size()}; }
    const Element& back() const { return (*this)[size() - 1]; }

    const Element& operator[](std::size_t index) const {
        KATARI_REQUIRE(index < size());
        return *(*items_)[index];
    }

    /// Replaces `count` elements, from `first` on, with `added`.
    void splice(std::size_t first, std::size_t count, std::vector<Element> added = {}) {
        KATARI_REQUIRE(first <= size() && count <= size() - first);
        Items items;
        items.reserve(size() - count + added.size());
        for (std::size_t kept = 0; kept < first; ++kept) items.push_back((*items_)[kept]);
        for (Element& element : added) items.push_back(std::make_shared<const Element>(std::move(element)));
        for (std::size_t kept = first + count; kept < size(); ++kept) items.push_back((*items_)[kept]);
        items_ = std::make_shared<const Items>(std::move(items));
    }

    void push_back(Element element) { splice(size(), 0, {std::move(element)}); }
    void pop_back() { splice(size() - 1, 1); }

    template <class Predicate>
    void erase_if(Predicate is_unwanted) {
        for (std::size_t index = size(); index-- > 0;) {
            if (is_unwanted((*this)[index])) splice(index, 1);
        }
    }

    bool operator==(const SharedList& other) const {
        return items_ == other.items_ || (size() == other.size() && std::equal(begin(), end(), other.begin()));
    }

private:
    using Items = std::vector<std::shared_ptr<const Element>>;

    std::shared_ptr<const Items> items_;
};

}  // namespace katari
