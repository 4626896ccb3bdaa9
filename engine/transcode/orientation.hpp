#pragma once

#include <string_view>

#include "base/bitmap.hpp"

namespace katari {

/// How to turn stored pixels upright: first the mirrors, and then the swap of rows for columns.
struct Orientation {
    bool mirrors_x = false;
    bool mirrors_y = false;
    bool transposes = false;

    bool operator==(const Orientation&) const = default;
};

/// `exif` starts at its TIFF header. If it is empty or damaged, the picture is upright.
Orientation read_orientation(std::string_view exif);
Bitmap turned_upright(Bitmap stored, Orientation orientation);

}  // namespace katari
