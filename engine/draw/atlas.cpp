#include "draw/atlas.hpp"

#include <bit>

#include "base/hash.hpp"

namespace katari {
namespace {

constexpr PixelSize page_size{1024, 256};
/// Keeps filtering from reading a neighbour.
constexpr int gutter = 1;
/// A shelf's height is a multiple of this, so that glyphs of about one height share it.
constexpr int shelf_step = 8;
/// White, so that filtering does not darken the edges of glyphs.
constexpr Pixel blank = 0x00FFFFFF;

int page_side(int standard, int needed) {
    return std::max(standard, static_cast<int>(std::bit_ceil(static_cast<unsigned>(needed))));
}

}  // namespace

std::size_t Atlas::KeyHash::operator()(const Key& key) const {
    const auto pair = [&key](std::size_t first) { return std::uint64_t{key[first]} << 32 | key[first + 1]; };
    return static_cast<std::size_t>(combine(combine(pair(0), pair(2)), key[4]));
}

void Atlas::clear() {
    ++generation_;
    pages_.clear();
    shelves_.clear();
    sprites_.clear();
    unshelved_ = {};
    bytes_ = 0;
}

Sprite Atlas::pack(const SpriteImage& image) {
    const Bitmap& bitmap = image.bitmap;
    const PixelSize cell{bitmap.width + 2 * gutter, bitmap.height + 2 * gutter};
    Shelf* shelf = bitmap.empty() ? nullptr : shelf_for(cell);
    if (shelf == nullptr) return {};

    const PixelRect source{shelf->free.x + gutter, shelf->free.y + gutter, bitmap.width, bitmap.height};
    shelf->free.x += cell.width;
    shelf->free.width -= cell.width;
    pages_[shelf->page].paste(bitmap, source.x, source.y);
    return {pages_[shelf->page].id(), source, image.offset, image.colored};
}

/// A shelf with room for `size`, on a new page if need be. Null if that would pass the budget.
Atlas::Shelf* Atlas::shelf_for(PixelSize size) {
    const int height = (size.height + shelf_step - 1) / shelf_step * shelf_step;
    for (auto shelf = shelves_.rbegin(); shelf != shelves_.rend(); ++shelf) {
        if (shelf->free.height == height && shelf->free.width >= size.width) return &*shelf;
    }
    if (unshelved_.height < height || unshelved_.width < size.width) {
        const PixelSize page{page_side(page_size.width, size.width), page_side(page_size.height, height)};
        const std::size_t cost = sizeof(Pixel) * page.width * page.height;
        if (bytes_ + cost > budget_) return nullptr;
        bytes_ += cost;
        unshelved_ = pages_.emplace_back(store_, Bitmap(page, blank)).bounds();
    }
    shelves_.push_back({pages_.size() - 1, {0, unshelved_.y, unshelved_.width, height}});
    unshelved_.y += height;
    unshelved_.height -= height;
    return &shelves_.back();
}

}  // namespace katari
