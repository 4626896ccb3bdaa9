#include "sdl/plain_font.hpp"

#include <SDL_ttf.h>

#include "sdl/sdl.hpp"

namespace katari::sdl {

struct PlainFont::State {
    State() { check(TTF_Init(), "start SDL2_ttf"); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        font.reset();
        TTF_Quit();  // SDL2_ttf counts its users.
    }

    Handle<TTF_Font, TTF_CloseFont> font;
};

PlainFont::PlainFont(const std::filesystem::path& file, int index, int pixels) : state_(std::make_unique<State>()) {
    state_->font.reset(check(TTF_OpenFontIndex(file.string().c_str(), pixels, index), "open " + file.string()));
    TTF_SetFontHinting(state_->font.get(), TTF_HINTING_LIGHT);
}

PlainFont::~PlainFont() = default;

Bitmap PlainFont::render(const std::string& text) const {
    const Surface surface(TTF_RenderUTF8_Blended(state_->font.get(), text.c_str(), {255, 255, 255, 255}));
    return surface ? to_bitmap(surface.get()) : Bitmap();
}

int PlainFont::width(const std::string& text) const {
    int width = 0;
    TTF_SizeUTF8(state_->font.get(), text.c_str(), &width, nullptr);
    return width;
}

int PlainFont::ascent() const {
    return TTF_FontAscent(state_->font.get());
}

}  // namespace katari::sdl
