#pragma once

#include <climits>
#include <map>
#include <span>

#include "draw/draw_list.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {

/// Draws lists of quads with an `SDL_Renderer`. A GPU gets them as triangles, in as few calls as their textures allow.
/// The software renderer gets only upright copies and fills, one at a time. It must not be given triangles: SDL 3.4
/// fails to see the rectangles in them, and then drops the large ones, whose area overflows.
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
    void upload_changes(SDL_Texture* uploaded, Texture& texture) const;
    PixelSize size_on_device(const Bitmap& bitmap) const;

    void draw_in_software(std::span<const Quad> list, const Textures& textures, PixelRect area);
    void fill_rect(const Quad& quad) const;
    void copy_rect(const Quad& quad, SDL_Texture* texture, bool opaque) const;
    void copy_faded(Quad quad, SDL_Texture* texture) const;
    void draw_warped(const Quad& quad, const Texture* texture, PixelRect area);

    void draw_on_gpu(std::span<const Quad> list, const Textures& textures);
    void add_to_batch(const Quad& quad, SDL_Texture* texture, PixelSize texture_size, bool opaque);
    void flush_batch();

    SDL_Renderer* renderer_;
    bool software_ = false;
    PixelSize largest_texture_{INT_MAX, INT_MAX};
    std::map<TextureId, Uploaded> uploaded_;
    Uploaded scratch_;  ///< In software, turned and scaled quads are resampled into this, a tile at a time.

    SDL_Texture* batch_texture_ = nullptr;
    SDL_BlendMode batch_blend_ = SDL_BLENDMODE_BLEND;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

}  // namespace katari::sdl
