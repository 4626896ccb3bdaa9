#pragma once

#include "sdl/sdl.hpp"

/// Telling a real GPU from OpenGL that is emulated on the CPU, which is several times slower than
/// SDL's own software renderer.
namespace katari::sdl {

/// False only where there is certainly none. It loads no driver: that alone takes 80 ms and 90 MB.
bool may_have_gpu();

bool is_emulated(SDL_Renderer* renderer);

}  // namespace katari::sdl
