// A game with a purse and a pack of its own, which a story spends and fills. F5 saves, and F9 goes back to that.
#include <iostream>

#include <katari/sdl.hpp>
#include <katari/story_player.hpp>

struct World {
    double gold = 12;
    int lanterns = 0;
    std::string story;  // Its save.
};

int main(int argc, char** argv) {
    katari::StoryPlayer story(argc > 1 ? argv[1] : "shop.yaml", {.scenery = false});
    SDL_Window* window = SDL_CreateWindow("Host", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    katari::SdlCanvas canvas(renderer);
    const katari::SdlSpeaker speaker(story.sound());
    World world;
    World saved;

    story.set("gold", world.gold);
    story.start(0);
    for (;;) {
        const double now = SDL_GetTicks() / 1000.0;
        for (SDL_Event input; SDL_PollEvent(&input) != 0;) {
            if (input.type == SDL_QUIT) return 0;
            const SDL_Keycode key = input.type == SDL_KEYDOWN ? input.key.keysym.sym : SDLK_UNKNOWN;
            if (key == SDLK_RETURN) story.advance(now);
            if (key >= SDLK_1 && key <= SDLK_9) story.pick(key - SDLK_1, now);
            if (key == SDLK_F5 && story.can_save()) saved = {world.gold, world.lanterns, story.save()};
            if (key == SDLK_F9 && !saved.story.empty()) story.load((world = saved).story, now);
        }

        SDL_SetRenderDrawColor(renderer, 30, 70, 60, 255);  // The host's own world.
        SDL_RenderClear(renderer);
        canvas.draw(story.draw(now, 1280, 720));
        SDL_RenderPresent(renderer);

        world.gold = std::get<double>(story.get("gold"));
        for (const katari::StoryEvent& event : story.take_events()) {
            using Kind = katari::StoryEvent::Kind;
            if (event.kind == Kind::signal && event.text == "lantern") ++world.lanterns;
            if (event.kind == Kind::choice)
                std::cout << world.gold << " gold, " << world.lanterns << " lanterns" << std::endl;
            if (event.kind == Kind::end) return 0;
        }
    }
}
