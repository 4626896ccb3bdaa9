#pragma once

#include <span>

#include "base/diagnostic.hpp"
#include "sdl/window.hpp"

namespace katari {

/// Shows `faults` in a window until it is closed. Throws `Error` where there is no display.
void show_error_screen(std::span<const Diagnostic> faults, sdl::RendererChoice renderer);

}  // namespace katari
