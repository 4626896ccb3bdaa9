#include "sdl/renderer.hpp"

#include <cmath>
#include <utility>

#include "draw/warp.hpp"

namespace katari::sdl {
namespace {

constexpr int quads_in_a_batch = 2048;
constexpr int tile_side = 256;

SDL_BlendMode blend_mode(const Quad& quad, bool opaque) {
    if (quad.blend == Blend::add) return SDL_BLENDMODE_ADD;
    return opaque && quad.color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

/// The pixels of a turned or scaled quad that need no blending. Its edges fade over half a texel, so they are left out.
PixelRect opaque_interior(const Quad& quad, const Texture* texture) {
    if (texture == nullptr || !texture->opaque || quad.angle != 0) return {};
    const Rect source = to_rect(quad.source);
    const float texel = std::max(quad.target.width / source.width, quad.target.height / source.height);
    return quad.bounds().grown(-2 - round_to_int(texel));
}

}  // namespace

Renderer::Renderer(SDL_Renderer* renderer) : renderer_(check(renderer, "start drawing")) {
    SDL_RendererInfo info;
    check(SDL_GetRendererInfo(renderer, &info), "start drawing");
    software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    if (software_) {
        scratch_ = create_texture({tile_side, tile_side}, false);
        return;
    }
    // SDL gives 0 for no limit.
    if (info.max_texture_width > 0) largest_texture_.width = info.max_texture_width;
    if (info.max_texture_height > 0) largest_texture_.height = info.max_texture_height;

    vertices_.reserve(std::size_t{4} * quads_in_a_batch);
    // Each quad is two triangles, so the indices are the same for every batch.
    for (int first = 0; first < 4 * quads_in_a_batch; first += 4) {
        for (const int corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(first + corner);
    }
}

Renderer::Uploaded Renderer::create_texture(PixelSize size, bool opaque) const {
    // Without an alpha channel, the software renderer copies a backdrop with memcpy.
    const Uint32 format = opaque && software_ ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    const int access = software_ ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC;
    Uploaded texture(check(SDL_CreateTexture(get(), format, access, size.width, size.height), "make a texture"));
    SDL_SetTextureScaleMode(texture.get(), software_ ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    return texture;
}

PixelSize Renderer::size_on_device(const Bitmap& bitmap) const {
    return {std::min(bitmap.width, largest_texture_.width), std::min(bitmap.height, largest_texture_.height)};
}

void Renderer::upload_changes(SDL_Texture* uploaded, Texture& texture) const {
    Bitmap& bitmap = texture.bitmap;
    const SDL_Rect area = to_sdl(std::exchange(texture.changed, {}));
    if (const PixelSize size = size_on_device(bitmap); size != bitmap.size()) {
        const Bitmap smaller = resample(bitmap, to_rect({0, 0, bitmap.width, bitmap.height}), size);
        check(SDL_UpdateTexture(uploaded, nullptr, smaller.pixels.data(), size.width * int{sizeof(Pixel)}),
              "fill a texture");
        return;
    }
    check(SDL_UpdateTexture(uploaded, &area, &bitmap.at(area.x, area.y), bitmap.width * int{sizeof(Pixel)}),
          "fill a texture");
}

void Renderer::upload(Textures& textures) {
    std::erase_if(uploaded_, [&](const auto& entry) { return !textures.contains(entry.first); });
    for (auto& [id, texture] : textures) {
        Uploaded& uploaded = uploaded_[id];
        if (!uploaded) {
            uploaded = create_texture(size_on_device(texture.bitmap), texture.opaque);
            texture.changed = {0, 0, texture.bitmap.width, texture.bitmap.height};
        }
        if (!texture.changed.empty()) upload_changes(uploaded.get(), texture);
    }
}

void Renderer::draw(std::span<const Quad> list, const Textures& textures, PixelRect area) {
    const SDL_Rect clip = to_sdl(area);
    SDL_RenderSetClipRect(get(), &clip);
    if (software_) {
        draw_in_software(list, textures, area);
    } else {
        draw_on_gpu(list, textures);
    }
}

void Renderer::draw_in_software(std::span<const Quad> list, const Textures& textures, PixelRect area) {
    for (Quad quad : list) {
        if (quad.is_plain_copy()) {
            quad.target.x = std::round(quad.target.x);
            quad.target.y = std::round(quad.target.y);
        }
        if (!quad.bounds().overlaps(area)) continue;
        const Texture* texture = quad.texture == TextureId::none ? nullptr : &textures.at(quad.texture);
        if (texture == nullptr && quad.angle == 0) {
            fill_rect(quad);
        } else if (texture != nullptr && quad.is_plain_copy() && texture->opaque && quad.color.alpha < 255) {
            copy_faded(quad, uploaded_.at(quad.texture).get());
        } else if (texture != nullptr && quad.is_plain_copy()) {
            copy_rect(quad, uploaded_.at(quad.texture).get(), texture->opaque);
        } else {
            draw_warped(quad, texture, area);
        }
    }
}

void Renderer::fill_rect(const Quad& quad) const {
    const Rect& target = quad.target;
    if (target.width <= 0 || target.height <= 0) return;
    // A rule thinner than a pixel is still drawn.
    const SDL_Rect pixels{static_cast<int>(target.x), static_cast<int>(target.y),
                          std::max(static_cast<int>(target.width), 1), std::max(static_cast<int>(target.height), 1)};
    SDL_SetRenderDrawBlendMode(get(), blend_mode(quad, true));
    SDL_SetRenderDrawColor(get(), quad.color.red, quad.color.green, quad.color.blue, quad.color.alpha);
    check(SDL_RenderFillRect(get(), &pixels), "draw");
}

void Renderer::copy_rect(const Quad& quad, SDL_Texture* texture, bool opaque) const {
    if (quad.source.empty()) return;
    const SDL_Rect from = to_sdl(quad.source);
    const SDL_Rect to{round_to_int(quad.target.x), round_to_int(quad.target.y), from.w, from.h};
    SDL_SetTextureBlendMode(texture, blend_mode(quad, opaque));
    SDL_SetTextureColorMod(texture, quad.color.red, quad.color.green, quad.color.blue);
    SDL_SetTextureAlphaMod(texture, quad.color.alpha);
    check(SDL_RenderCopy(get(), texture, &from, &to), "draw");
}

/// SDL 3.4 fades an opaque texture four pixels at a time, and gets the colour of any that are left over wrong. A tint
/// that cannot be seen sends those through another routine.
void Renderer::copy_faded(Quad quad, SDL_Texture* texture) const {
    const int left_over = quad.source.width % 4;
    quad.source.width -= left_over;
    copy_rect(quad, texture, true);
    quad.target.x += static_cast<float>(quad.source.width);
    quad.source = {quad.source.right(), quad.source.y, left_over, quad.source.height};
    quad.color.red = std::min<std::uint8_t>(quad.color.red, 254);
    copy_rect(quad, texture, true);
}

void Renderer::draw_warped(const Quad& quad, const Texture* texture, PixelRect area) {
    const PixelRect interior = opaque_interior(quad, texture);
    const PixelRect whole = quad.bounds().intersection(area);
    for (int y = whole.y; y < whole.bottom(); y += tile_side) {
        for (int x = whole.x; x < whole.right(); x += tile_side) {
            const PixelRect tile = whole.intersection({x, y, tile_side, tile_side});
            void* pixels = nullptr;
            int pitch = 0;
            check(SDL_LockTexture(scratch_.get(), nullptr, &pixels, &pitch), "draw");
            warp(texture != nullptr ? &texture->bitmap : nullptr, quad, tile, static_cast<Pixel*>(pixels),
                 pitch / int{sizeof(Pixel)});
            SDL_UnlockTexture(scratch_.get());
            const Quad warped{.target = to_rect(tile),
                              .color = quad.color,
                              .source = {0, 0, tile.width, tile.height},
                              .blend = quad.blend};
            copy_rect(warped, scratch_.get(), interior.intersection(tile) == tile);
        }
    }
}

void Renderer::draw_on_gpu(std::span<const Quad> list, const Textures& textures) {
    // Neighbouring quads mostly share a texture, so it is looked up only when it changes.
    TextureId id = TextureId::none;
    const Texture* texture = nullptr;
    SDL_Texture* uploaded = nullptr;
    for (const Quad& quad : list) {
        if (quad.texture == TextureId::none) {
            add_to_batch(quad, nullptr, {1, 1}, true);
            continue;
        }
        if (quad.texture != id) {
            id = quad.texture;
            texture = &textures.at(id);
            uploaded = uploaded_.at(id).get();
        }
        add_to_batch(quad, uploaded, texture->bitmap.size(), texture->opaque);
    }
    flush_batch();
}

void Renderer::add_to_batch(const Quad& quad, SDL_Texture* texture, PixelSize texture_size, bool opaque) {
    const SDL_BlendMode blend = blend_mode(quad, opaque);
    if (texture != batch_texture_ || blend != batch_blend_ || vertices_.size() == vertices_.capacity()) flush_batch();
    batch_texture_ = texture;
    batch_blend_ = blend;

    const Rect source = to_rect(quad.source);
    const Rect whole = to_rect({0, 0, texture_size.width, texture_size.height});
    const Quad in_texture{
        {source.x / whole.width, source.y / whole.height, source.width / whole.width, source.height / whole.height}};
    const std::array<Vec2, 4> places = quad.corners();
    const std::array<Vec2, 4> coordinates = in_texture.corners();
    const SDL_Color color{quad.color.red, quad.color.green, quad.color.blue, quad.color.alpha};
    for (std::size_t i = 0; i < places.size(); ++i) {
        vertices_.push_back(
            {{places[i].x, places[i].y}, color, {std::min(coordinates[i].x, 1.F), std::min(coordinates[i].y, 1.F)}});
    }
}

void Renderer::flush_batch() {
    if (vertices_.empty()) return;
    if (batch_texture_ != nullptr) {
        SDL_SetTextureBlendMode(batch_texture_, batch_blend_);
    } else {
        SDL_SetRenderDrawBlendMode(get(), batch_blend_);
    }
    const auto count = static_cast<int>(vertices_.size());
    const int status =
        SDL_RenderGeometry(get(), batch_texture_, vertices_.data(), count, indices_.data(), count / 4 * 6);
    vertices_.clear();
    check(status, "draw");
}

}  // namespace katari::sdl
