#include "sdl/sdl.hpp"

#include <fmt/format.h>

#include "base/diagnostic.hpp"

namespace katari::sdl {

void fail(std::string_view action) {
    // SDL keeps a message for each thread, and frees it by itself only in threads that it started.
    struct ThreadCleanup {
        ~ThreadCleanup() { SDL_TLSCleanup(); }
    };
    thread_local const ThreadCleanup cleanup;
    throw Error(fmt::format("cannot {}: {}", action, SDL_GetError()));
}

Subsystem::Subsystem(Uint32 flag, std::string_view action) : flag_(flag) {
    check(SDL_InitSubSystem(flag), action);
}

Surface as_surface(Bitmap& bitmap) {
    return Surface(
        check(SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels.data(), bitmap.width, bitmap.height, 32,
                                                 bitmap.width * int{sizeof(Pixel)}, SDL_PIXELFORMAT_ARGB8888),
              "make a surface"));
}

Bitmap to_bitmap(SDL_Surface* surface) {
    // Only a conversion to another surface turns a palette, or a transparent colour, into alpha.
    const bool is_direct = surface->format->palette == nullptr && SDL_HasColorKey(surface) == SDL_FALSE;
    const Surface converted(
        is_direct ? nullptr
                  : check(SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0), "convert an image"));
    const SDL_Surface& from = is_direct ? *surface : *converted;
    Bitmap bitmap({from.w, from.h});
    if (bitmap.empty()) return bitmap;
    check(SDL_ConvertPixels(from.w, from.h, from.format->format, from.pixels, from.pitch, SDL_PIXELFORMAT_ARGB8888,
                            bitmap.pixels.data(), bitmap.width * int{sizeof(Pixel)}),
          "convert an image");
    return bitmap;
}

}  // namespace katari::sdl
