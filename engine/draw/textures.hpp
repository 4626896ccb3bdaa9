#pragma once

#include <cstdint>
#include <map>

#include "base/bitmap.hpp"

namespace katari {

/// An id is never used twice, so two quads that compare equal draw the same pixels.
enum class TextureId : std::uint32_t { none };

struct Texture {
    Bitmap bitmap;
    bool opaque = false;
    PixelRect changed;  ///< The part that a renderer has yet to upload.
};

/// The pixels that draw lists refer to. They stay in memory, so a renderer that loses its copies
/// can upload them again.
using Textures = std::map<TextureId, Texture>;

/// Makes textures, and is where a renderer finds them.
class TextureStore {
public:
    Textures& textures() { return textures_; }

private:
    friend class Picture;
    Textures textures_;
    std::uint32_t last_id_ = 0;
};

/// Owns one texture of a store that outlives it.
class Picture {
public:
    Picture() = default;
    Picture(TextureStore& store, Bitmap bitmap);
    Picture(Picture&& other) noexcept { swap(other); }
    Picture& operator=(Picture other) noexcept {
        swap(other);
        return *this;
    }
    ~Picture();

    explicit operator bool() const { return texture_ != nullptr; }
    TextureId id() const { return id_; }
    bool is_opaque() const { return texture_->opaque; }
    PixelRect bounds() const { return {0, 0, texture_->bitmap.width, texture_->bitmap.height}; }

    /// Copies `bitmap` in, with its corner at (`x`, `y`).
    void paste(const Bitmap& bitmap, int x, int y);

private:
    void swap(Picture& other) noexcept;

    TextureStore* store_ = nullptr;
    Texture* texture_ = nullptr;
    TextureId id_ = TextureId::none;
};

}  // namespace katari
