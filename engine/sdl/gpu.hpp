#pragma once

#include "sdl/sdl.hpp"

/// Telling a real GPU from OpenGL that is emulated on the CPU, which is several times slower than
/// SDL's own software renderer.
namespace katari::sdl {

/// False only where there is certainly no GPU. It looks for device files, because loading a driver to ask would take
/// 80 ms and 90 MB.
bool may_have_gpu();

/// Whether `renderer` is OpenGL running on the CPU.
bool is_emulated(SDL_Renderer* renderer);

}  // namespace katari::sdl
