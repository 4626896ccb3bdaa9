#pragma once

#include <functional>
#include <span>

#include "base/diagnostic.hpp"
#include "draw/renderer_choice.hpp"

namespace katari {

/// Shows `faults` in a window until it is closed, or wakes to find that `is_outdated`. Throws `Error` where there is no
/// display.
void show_error_screen(std::span<const Diagnostic> faults, RendererChoice renderer,
                       const std::function<bool()>& is_outdated = {});

}  // namespace katari
