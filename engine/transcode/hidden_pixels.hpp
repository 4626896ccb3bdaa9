#pragma once

#include "base/bitmap.hpp"

namespace katari {

/// Editors keep the colours of what has been erased, under an alpha of zero. This clears them, but for those beside a
/// visible pixel, which a GPU blends with it when scaling. Gives whether they held more than one flat colour.
bool clear_hidden_pixels(Bitmap& bitmap);

}  // namespace katari
