#include "sdl/sdl.hpp"

#include <cstring>

#include <fmt/core.h>

#include "base/diagnostic.hpp"

namespace katari::sdl {

void fail(std::string_view action) {
    throw Error(fmt::format("cannot {}: {}", action, SDL_GetError()));
}

Subsystem::Subsystem(Uint32 flag, std::string_view action) : flag_(flag) {
    check(SDL_InitSubSystem(flag), action);
}

Surface borrow(Bitmap& bitmap) {
    return Surface(
        check(SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels.data(), bitmap.width, bitmap.height, 32,
                                                 bitmap.width * int{sizeof(Pixel)}, SDL_PIXELFORMAT_ARGB8888),
              "make a surface"));
}

Bitmap to_bitmap(SDL_Surface* surface) {
    // This also turns a palette's transparent colour into alpha.
    const Surface converted(check(SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0), "convert an image"));
    Bitmap bitmap({converted->w, converted->h});
    const auto* row = static_cast<const char*>(converted->pixels);
    for (int y = 0; y < bitmap.height && !bitmap.empty(); ++y, row += converted->pitch) {
        std::memcpy(&bitmap.at(0, y), row, sizeof(Pixel) * bitmap.width);
    }
    return bitmap;
}

}  // namespace katari::sdl
