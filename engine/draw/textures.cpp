#include "draw/textures.hpp"

#include <algorithm>

#include "base/require.hpp"

namespace katari {

Picture::Picture(TextureStore& store, Bitmap bitmap) {
    if (bitmap.empty()) return;
    const bool opaque = std::ranges::all_of(bitmap.pixels, [](Pixel pixel) { return to_color(pixel).alpha == 255; });
    store_ = &store;
    ++store.last_id_;
    id_ = TextureId{store.last_id_};
    texture_ = &store.textures_.emplace(id_, Texture{std::move(bitmap), opaque}).first->second;
}

Picture::~Picture() {
    if (store_ != nullptr) store_->textures_.erase(id_);
}

void Picture::paste(const Bitmap& bitmap, int x, int y) {
    KATARI_REQUIRE(texture_ != nullptr);
    texture_->bitmap.paste(bitmap, x, y);
    texture_->changed = texture_->changed.united({x, y, bitmap.width, bitmap.height});
}

void Picture::swap(Picture& other) noexcept {
    std::swap(store_, other.store_);
    std::swap(texture_, other.texture_);
    std::swap(id_, other.id_);
}

}  // namespace katari
