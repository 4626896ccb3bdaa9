#pragma once

#include <cstdint>

namespace katari {

/// What a window is asked to draw with.
enum class RendererChoice : std::uint8_t { automatic, gpu, software };

}  // namespace katari
