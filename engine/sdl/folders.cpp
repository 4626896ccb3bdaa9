#include "sdl/folders.hpp"

#include "sdl/sdl.hpp"

namespace katari::sdl {

std::filesystem::path user_folder(const std::string& name) {
    return Handle<char, SDL_free>(check(SDL_GetPrefPath("katari", name.c_str()), "make a folder for the player's data"))
        .get();
}

std::filesystem::path program_folder() {
    return Handle<char, SDL_free>(check(SDL_GetBasePath(), "find the program's own folder")).get();
}

}  // namespace katari::sdl
