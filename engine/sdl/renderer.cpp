#include "sdl/renderer.hpp"

#include <climits>
#include <utility>

#include "draw/warp.hpp"

namespace katari::sdl {
namespace {

constexpr int quads_in_a_batch = 2048;
constexpr int tile_side = 256;

}  // namespace

Renderer::Renderer(SDL_Renderer* renderer) : renderer_(check(renderer, "start drawing")) {
    SDL_RendererInfo info;
    check(SDL_GetRendererInfo(renderer, &info), "start drawing");
    software_ = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    // SDL gives 0 for no limit.
    largest_texture_ = {info.max_texture_width > 0 ? info.max_texture_width : INT_MAX,
                        info.max_texture_height > 0 ? info.max_texture_height : INT_MAX};
    if (software_) scratch_ = create_texture({tile_side, tile_side}, false);

    vertices_.reserve(std::size_t{4} * quads_in_a_batch);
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

void Renderer::fill(SDL_Texture* copy, Texture& texture) const {
    Bitmap& bitmap = texture.bitmap;
    const SDL_Rect area = to_sdl(std::exchange(texture.changed, {}));
    if (const PixelSize size = size_on_device(bitmap); size != bitmap.size()) {
        const Bitmap smaller = resample(bitmap, to_rect({0, 0, bitmap.width, bitmap.height}), size);
        check(SDL_UpdateTexture(copy, nullptr, smaller.pixels.data(), size.width * int{sizeof(Pixel)}),
              "fill a texture");
        return;
    }
    check(SDL_UpdateTexture(copy, &area, &bitmap.at(area.x, area.y), bitmap.width * int{sizeof(Pixel)}),
          "fill a texture");
}

void Renderer::upload(Textures& textures) {
    std::erase_if(uploaded_, [&](const auto& entry) { return !textures.contains(entry.first); });
    for (auto& [id, texture] : textures) {
        Uploaded& copy = uploaded_[id];
        if (!copy) {
            copy = create_texture(size_on_device(texture.bitmap), texture.opaque);
            texture.changed = {0, 0, texture.bitmap.width, texture.bitmap.height};
        }
        if (!texture.changed.empty()) fill(copy.get(), texture);
    }
}

void Renderer::draw(std::span<const Quad> list, const Textures& textures, PixelRect area) {
    const SDL_Rect clip = to_sdl(area);
    SDL_RenderSetClipRect(get(), &clip);
    TextureId id = TextureId::none;
    const Texture* texture = nullptr;
    SDL_Texture* copy = nullptr;
    for (Quad quad : list) {
        if (software_ && quad.is_plain_copy()) {
            quad.target.x = std::round(quad.target.x);  // SDL would truncate.
            quad.target.y = std::round(quad.target.y);
        }
        if (software_ && !quad.bounds().overlaps(area)) continue;
        if (quad.texture != id) {
            id = quad.texture;
            texture = id == TextureId::none ? nullptr : &textures.at(id);
            copy = id == TextureId::none ? nullptr : uploaded_.at(id).get();
        }
        if (software_ && (texture == nullptr ? quad.angle != 0 : !quad.is_plain_copy())) {
            draw_warped(quad, texture, area);
        } else if (texture == nullptr) {
            add(quad, nullptr, {1, 1}, true);
        } else {
            add(quad, copy, texture->bitmap.size(), texture->opaque);
        }
    }
    flush();
}

void Renderer::draw_warped(const Quad& quad, const Texture* texture, PixelRect area) {
    // The edges fade over half a texel, but within them an opaque picture needs no blending.
    const bool is_solid = texture != nullptr && texture->opaque && quad.angle == 0;
    const float texel = is_solid ? std::max(quad.target.width / to_rect(quad.source).width,
                                            quad.target.height / to_rect(quad.source).height)
                                 : 0;
    const PixelRect solid = is_solid ? quad.bounds().grown(-2 - round_to_int(texel)) : PixelRect{};
    const PixelRect whole = quad.bounds().intersection(area);
    for (int y = whole.y; y < whole.bottom(); y += tile_side) {
        for (int x = whole.x; x < whole.right(); x += tile_side) {
            const PixelRect tile = whole.intersection({x, y, tile_side, tile_side});
            flush();
            void* pixels = nullptr;
            int pitch = 0;
            check(SDL_LockTexture(scratch_.get(), nullptr, &pixels, &pitch), "draw");
            warp(texture != nullptr ? &texture->bitmap : nullptr, quad, tile, static_cast<Pixel*>(pixels),
                 pitch / int{sizeof(Pixel)});
            SDL_UnlockTexture(scratch_.get());
            add({to_rect(tile), quad.color, {}, {0, 0, tile.width, tile.height}, 0, quad.blend}, scratch_.get(),
                {tile_side, tile_side}, solid.intersection(tile) == tile);
        }
    }
}

void Renderer::add(const Quad& quad, SDL_Texture* texture, PixelSize texture_size, bool opaque) {
    const SDL_BlendMode blend = quad.blend == Blend::add            ? SDL_BLENDMODE_ADD
                                : opaque && quad.color.alpha == 255 ? SDL_BLENDMODE_NONE
                                                                    : SDL_BLENDMODE_BLEND;
    if (texture != batch_texture_ || blend != batch_blend_ || vertices_.size() == vertices_.capacity()) flush();
    batch_texture_ = texture;
    batch_blend_ = blend;

    // The software renderer truncates what it reads back, so rounding must not fall just short of a texel.
    Rect source = to_rect(quad.source);
    if (software_) source = {source.x + 0.25F, source.y + 0.25F, source.width, source.height};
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

void Renderer::flush() {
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
