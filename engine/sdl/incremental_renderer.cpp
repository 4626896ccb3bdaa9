#include "sdl/incremental_renderer.hpp"

namespace katari::sdl {

Damage IncrementalRenderer::update(const DrawList& list, Textures& textures, PixelSize size) {
    Damage damage(size);
    if (valid_ && renderer_.is_software()) {
        damage.add_difference(shown_, list);
    } else if (!valid_ || shown_ != list) {
        damage.add_everything();
    }
    renderer_.upload(textures);
    for (const PixelRect area : damage.areas()) renderer_.draw(list, textures, area);
    if (renderer_.is_software()) check(SDL_RenderFlush(renderer_.get()), "draw");

    shown_.reserve(list.capacity());
    shown_.assign(list.begin(), list.end());
    valid_ = true;
    return damage;
}

}  // namespace katari::sdl
