#include "sdl/offscreen.hpp"

#include "sdl/screen.hpp"

namespace katari::sdl {

struct Offscreen::State {
    explicit State(PixelSize size) : bitmap(size, to_pixel(black)) {}

    Bitmap bitmap;
    Surface surface = borrow(bitmap);
    Screen screen{SDL_CreateSoftwareRenderer(surface.get())};
};

Offscreen::Offscreen(PixelSize size) : state_(std::make_unique<State>(size)) {}
Offscreen::~Offscreen() = default;

const Bitmap& Offscreen::draw(const DrawList& list, Textures& textures) {
    state_->screen.update(list, textures, state_->bitmap.size());
    return state_->bitmap;
}

}  // namespace katari::sdl
