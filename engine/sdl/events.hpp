#pragma once

#include <optional>

#include "base/input.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {

/// Returns nothing for an event that Katari ignores. It frees any string that `event` owns, so pass each only once.
/// `pixels_per_point` converts the window's coordinates on a dense display.
std::optional<Input> to_input(const SDL_Event& event, float pixels_per_point);

}  // namespace katari::sdl
