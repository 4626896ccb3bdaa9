#pragma once

#include <optional>

#include "base/input.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {

/// `pixels_per_point` converts the window's coordinates on a dense display.
std::optional<Input> to_input(const SDL_Event& event, float pixels_per_point);

}  // namespace katari::sdl
