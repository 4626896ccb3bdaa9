#pragma once

#include "text/layout.hpp"

namespace katari {

/// An annotation's size, as a share of its base's.
inline constexpr float ruby_scale = 0.5F;

/// Sets `annotation`, laid out as one row, over the clusters `base`. Each of its glyphs is given to
/// the cluster beneath it, and so wraps, appears and moves with it. The base is kept on one row
/// where that is possible, and is widened, up to `most_width`, if the annotation is longer.
void attach_ruby(const TextLayout& annotation, Range<Cluster> base, float most_width, TextLayout& layout);

}  // namespace katari
