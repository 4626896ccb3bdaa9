#include "sdl/offscreen.hpp"

#include "sdl/incremental_renderer.hpp"

namespace katari::sdl {

struct Offscreen::State {
    explicit State(PixelSize size) : bitmap(size, to_pixel(black)) {}

    Bitmap bitmap;
    Surface surface = as_surface(bitmap);
    IncrementalRenderer renderer{SDL_CreateSoftwareRenderer(surface.get())};
};

Offscreen::Offscreen(PixelSize size) : state_(std::make_unique<State>(size)) {}
Offscreen::~Offscreen() = default;

const Bitmap& Offscreen::draw(const DrawList& list, Textures& textures) {
    const Damage damage = state_->renderer.update(list, textures, state_->bitmap.size());
    // SDL's blending rounds alpha down, which would leave a saved picture faintly see-through.
    for (const PixelRect area : damage.areas()) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (Pixel& pixel : std::span(&state_->bitmap.at(area.x, y), area.width)) pixel |= to_pixel(black);
        }
    }
    return state_->bitmap;
}

Bitmap draw_thumbnail(DrawList list, Textures& textures, PixelRect area, PixelSize size) {
    const float scale = static_cast<float>(size.width) / static_cast<float>(area.width);
    const Rect from = to_rect(area);
    for (Quad& quad : list) {
        const Rect whole = quad.target;
        quad.target = {(whole.x - from.x) * scale, (whole.y - from.y) * scale, whole.width * scale,
                       whole.height * scale};
    }
    // Uploading clears each texture's changed area, which the window's renderer has yet to see.
    std::vector<PixelRect> changes;
    for (const auto& [id, texture] : textures) changes.push_back(texture.changed);
    Bitmap picture = Offscreen(size).draw(list, textures);
    auto change = changes.begin();
    for (auto& [id, texture] : textures) texture.changed = *change++;
    return picture;
}

}  // namespace katari::sdl
