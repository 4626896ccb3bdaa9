#pragma once

#include <functional>
#include <string>

#include "draw/atlas.hpp"

namespace katari {

/// How an image is brought to a size of other proportions.
enum class Fit : std::uint8_t { cover, contain };

/// Decodes one of the story's images to exactly `size`, or gives an empty bitmap if it cannot.
using ImageLoader = std::function<Bitmap(const std::string& file, PixelSize size, Fit fit)>;

/// What everything that draws shares.
struct Graphics {
    TextureStore store;
    Atlas atlas{store};
    ImageLoader load_image;
};

}  // namespace katari
