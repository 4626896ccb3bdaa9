#include <katari/sdl.hpp>
#include <katari/text_player.hpp>

int main(int /*argc*/, char** /*argv*/) {
    SDL_Window* window = SDL_CreateWindow("Text", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 800, 240, 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    katari::SdlCanvas canvas(renderer);
    katari::TextPlayer text({.width = 720});
    const katari::SdlSpeaker speaker(text.sound());

    text.say("You *came*, {name}. I was %so sure% you [neon]wouldn't[/neon].", 0, {{"name", "Rin"}});
    for (;;) {
        const double now = SDL_GetTicks() / 1000.0;
        for (SDL_Event input; SDL_PollEvent(&input) != 0;) {
            if (input.type == SDL_QUIT || (input.type == SDL_KEYDOWN && !text.advance(now))) return 0;
        }
        SDL_SetRenderDrawColor(renderer, 10, 13, 34, 255);
        SDL_RenderClear(renderer);
        canvas.draw(text.draw(now, 40, 60));
        SDL_RenderPresent(renderer);
    }
}
