#pragma once

#include <SDL.h>

#include "base/bitmap.hpp"
#include "base/handle.hpp"

/// Error handling and ownership for calls to SDL. No header outside this module includes this one.
namespace katari::sdl {

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;

/// Throws `Error`: "cannot `action`", and SDL's reason.
[[noreturn]] void fail(std::string_view action);

/// Calls `fail` for a negative status or a null pointer, which is how SDL reports errors.
inline void check(int status, std::string_view action) {
    if (status < 0) fail(action);
}

template <class Resource>
Resource* check(Resource* resource, std::string_view action) {
    if (resource == nullptr) fail(action);
    return resource;
}

/// Keeps one of SDL's subsystems running. SDL counts references, so several may hold the same one.
class Subsystem {
public:
    Subsystem(Uint32 flag, std::string_view action);
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() { SDL_QuitSubSystem(flag_); }

private:
    Uint32 flag_;
};

inline SDL_Rect to_sdl(PixelRect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// A surface over `bitmap`'s own pixels, which must outlive it.
Surface as_surface(Bitmap& bitmap);
Bitmap to_bitmap(SDL_Surface* surface);

}  // namespace katari::sdl
