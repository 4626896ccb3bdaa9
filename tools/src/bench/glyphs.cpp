// A frame of 200 shaking glyphs through OpenGL, beside the usual way with SDL2_ttf: a texture a character.
#include <SDL_ttf.h>
#include <benchmark/benchmark.h>

#include "base/hash.hpp"
#include "corpus.hpp"
#include "reveal/text_painter.hpp"
#include "script/loader.hpp"
#include "sdl/renderer.hpp"

namespace katari {
namespace {

constexpr PixelSize window_size{1280, 720};

/// A window with no vertical sync, so that frames take only as long as their work.
struct GlWindow {
    sdl::Subsystem video{SDL_INIT_VIDEO, "open a window"};
    Handle<SDL_Window, SDL_DestroyWindow> window{SDL_CreateWindow("", 0, 0, window_size.width, window_size.height, 0)};
    Handle<SDL_Renderer, SDL_DestroyRenderer> owned{SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED)};
    sdl::Renderer renderer{owned.get()};

    /// With `present` off, a frame is only handed to the driver: what it costs the main thread beside a real GPU.
    void run(benchmark::State& state, auto draw) const {
        const bool present = state.range(0) != 0;
        double frame = 0;
        for ([[maybe_unused]] auto iteration : state) {
            SDL_RenderClear(renderer.get());
            draw(Seconds(10 + ++frame / 60));
            SDL_RenderFlush(renderer.get());
            if (!present) state.PauseTiming();
            SDL_RenderPresent(renderer.get());
            if (!present) state.ResumeTiming();
        }
    }
};

void shake_katari(benchmark::State& state) {
    GlWindow gl;
    const Theme theme = built_in_theme();
    Typesetter typesetter;
    const Presentation presentation{theme, typesetter};
    TextBox box = presentation.text_box(theme.text.size);
    box.width = 1100;
    const Tag shake = theme.vocabulary.tags.find("shake")->with_default_arguments();
    const AnimatedText line = animate({Corpus().glyphs(200)}, {shake}, box, presentation);
    Graphics graphics;
    TextPainter painter(line, 0, 1, graphics);
    DrawList list;
    gl.run(state, [&](Seconds now) {
        list.clear();
        painter.draw({now}, {{90, 500}, white}, list);
        gl.renderer.upload(graphics.store.textures());
        gl.renderer.draw(list, graphics.store.textures(), {0, 0, window_size.width, window_size.height});
    });
    state.counters["glyphs"] = static_cast<double>(list.size());
}

void shake_sdl_ttf(benchmark::State& state) {
    const GlWindow gl;
    TTF_Init();
    const Handle<TTF_Font, TTF_CloseFont> font(
        TTF_OpenFont(system_fonts()->find("Noto Sans", {}).value().file.c_str(), 30));
    std::vector<std::pair<Handle<SDL_Texture, SDL_DestroyTexture>, SDL_FRect>> glyphs;
    SDL_FRect pen{90, 500, 0, 0};
    for (const char character : Corpus().glyphs(200)) {
        const sdl::Surface image(TTF_RenderGlyph32_Blended(font.get(), character, {255, 255, 255, 255}));
        pen = {pen.x + pen.w, pen.y, static_cast<float>(image->w), static_cast<float>(image->h)};
        if (pen.x > 1190) pen = {90, pen.y + 45, pen.w, pen.h};
        if (character != ' ') glyphs.emplace_back(SDL_CreateTextureFromSurface(gl.renderer.get(), image.get()), pen);
    }
    std::uint64_t random = 0;
    gl.run(state, [&](Seconds /*now*/) {
        for (const auto& [texture, rest] : glyphs) {
            SDL_FRect place = rest;
            place.x += 2 * signed_unit(combine(0, ++random));
            place.y += 2 * signed_unit(combine(0, ++random));
            SDL_RenderCopyF(gl.renderer.get(), texture.get(), nullptr, &place);
        }
    });
    state.counters["glyphs"] = static_cast<double>(glyphs.size());
}

void over_all_threads(benchmark::internal::Benchmark* run) {
    run->ArgName("present")->Arg(0)->Arg(1)->MeasureProcessCPUTime()->Unit(benchmark::kMicrosecond);
}

BENCHMARK(shake_katari)->Apply(over_all_threads);
BENCHMARK(shake_sdl_ttf)->Apply(over_all_threads);

}  // namespace
}  // namespace katari
