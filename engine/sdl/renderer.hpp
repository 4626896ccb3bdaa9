#pragma once

#include <map>
#include <span>

#include "draw/draw_list.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {

/// Draws lists of quads with an `SDL_Renderer`, in as few calls as their textures allow.
class Renderer {
public:
    /// `renderer` must outlive it.
    explicit Renderer(SDL_Renderer* renderer);

    SDL_Renderer* get() const { return renderer_; }
    bool is_software() const { return software_; }

    /// Uploads what is new in `textures`, and frees what has gone.
    void upload(Textures& textures);
    /// Forgets every upload, for when the device has lost them.
    void forget_textures() { uploaded_.clear(); }

    /// Draws the part of `list` that lies in `area`. `textures` must have been uploaded.
    void draw(std::span<const Quad> list, const Textures& textures, PixelRect area);

private:
    using Uploaded = Handle<SDL_Texture, SDL_DestroyTexture>;

    Uploaded create_texture(PixelSize size, bool opaque) const;
    void fill(SDL_Texture* copy, Texture& texture) const;
    PixelSize size_on_device(const Bitmap& bitmap) const;
    void draw_warped(const Quad& quad, const Texture* texture, PixelRect area);
    void add(const Quad& quad, SDL_Texture* texture, PixelSize texture_size, bool opaque);
    void flush();

    SDL_Renderer* renderer_;
    bool software_ = false;
    PixelSize largest_texture_;
    std::map<TextureId, Uploaded> uploaded_;
    Uploaded scratch_;  ///< Where the software path warps a quad, a tile at a time.

    SDL_Texture* batch_texture_ = nullptr;
    SDL_BlendMode batch_blend_ = SDL_BLENDMODE_BLEND;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

}  // namespace katari::sdl
