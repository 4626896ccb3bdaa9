#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "draw/textures.hpp"

namespace katari {

/// A small image in the atlas. One with no texture draws nothing.
struct Sprite {
    TextureId texture = TextureId::none;
    PixelRect source;
    Vec2 offset;  ///< From the point it is drawn at to its corner.
    bool colored = false;
};

struct SpriteImage {
    Bitmap bitmap;
    Vec2 offset;
    bool colored = false;
};

/// Packs glyphs into a few textures, within a fixed budget of memory.
///
/// Nothing is evicted singly. Between lines, whoever draws asks whether the atlas is `crowded`; if
/// so it is cleared, and all sprites are made again. So a sprite never outlives its pixels.
class Atlas {
public:
    /// Everything that decides an image, packed by the caller. It is not a hash, so two images never share one.
    using Key = std::array<std::uint32_t, 5>;

    static constexpr std::size_t standard_budget = std::size_t{48} << 20;

    explicit Atlas(TextureStore& store, std::size_t budget_bytes = standard_budget)
        : store_(store), budget_(budget_bytes) {}

    /// The sprite for `key`. `paint` gives its `SpriteImage`, and is called only the first time. A sprite that would
    /// pass the budget has no texture.
    template <class Paint>
    Sprite get(const Key& key, Paint paint) {
        if (const auto found = sprites_.find(key); found != sprites_.end()) return found->second;
        return sprites_[key] = pack(paint());
    }

    /// Whether half the budget is used, so that it should be cleared before the next line.
    bool crowded() const { return bytes_ > budget_ / 2; }
    std::size_t bytes() const { return bytes_; }
    void clear();
    /// Goes up each time it is cleared.
    std::uint64_t generation() const { return generation_; }

private:
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    /// A strip of a page that holds images of about one height.
    struct Shelf {
        std::size_t page;
        PixelRect free;
    };

    Sprite pack(const SpriteImage& image);
    Shelf* shelf_for(PixelSize size);

    TextureStore& store_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::uint64_t generation_ = 0;
    std::vector<Picture> pages_;
    std::vector<Shelf> shelves_;
    PixelRect unshelved_;  ///< What is left of the last page.
    std::unordered_map<Key, Sprite, KeyHash> sprites_;
};

}  // namespace katari
