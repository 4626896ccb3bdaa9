#pragma once

#include "draw/draw_list.hpp"

namespace katari {

/// Writes the part `area` of the window as `quad` would cover it, filtered and not yet tinted, to
/// rows that start `stride` pixels apart. A null `texture` is solid white. This serves SDL's software renderer, whose
/// own turned quads are jagged and whose filtered scaling allocates.
void warp(const Bitmap* texture, const Quad& quad, PixelRect area, Pixel* output, int stride);

}  // namespace katari
