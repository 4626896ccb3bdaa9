#include "sdl/locales.hpp"

#include "sdl/sdl.hpp"

namespace katari::sdl {

std::vector<std::string> preferred_languages() {
    std::vector<std::string> tags;
    const Handle<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    for (const SDL_Locale* each = locales.get(); each != nullptr && each->language != nullptr; ++each) {
        tags.push_back(each->language + (each->country != nullptr ? '-' + std::string(each->country) : ""));
    }
    return tags;
}

}  // namespace katari::sdl
