#include "transcode/hidden_pixels.hpp"

#include <optional>

namespace katari {
namespace {

bool is_near_visible(const Bitmap& bitmap, int x, int y) {
    for (int row = std::max(0, y - 1); row < std::min(bitmap.height, y + 2); ++row) {
        for (int column = std::max(0, x - 1); column < std::min(bitmap.width, x + 2); ++column) {
            if (to_color(bitmap.at(column, row)).alpha != 0) return true;
        }
    }
    return false;
}

}  // namespace

bool clear_hidden_pixels(Bitmap& bitmap) {
    std::optional<Pixel> first;
    bool held_a_picture = false;
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            Pixel& pixel = bitmap.at(x, y);
            if (to_color(pixel).alpha != 0 || is_near_visible(bitmap, x, y)) continue;
            if (!first) first = pixel;
            held_a_picture |= pixel != first;
            pixel = 0;
        }
    }
    return held_a_picture;
}

}  // namespace katari
