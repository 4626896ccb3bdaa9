#pragma once

#include <span>

#include "draw/graphics.hpp"
#include "image/image.hpp"

namespace katari {

/// Joins `layers` from back to front, and brings the result to the size that `request` asks for. A layer that is
/// smaller than another is not stretched: it goes at the top, in the middle.
Bitmap fit_layers(std::vector<Image> layers, const ImageRequest& request);

/// The same for files, whose paths are given in place of `request.layers`.
Bitmap load_layers(std::span<const std::filesystem::path> layers, const ImageRequest& request,
                   Image (&read)(const std::filesystem::path&));
Bitmap load_packed_image(std::span<const std::filesystem::path> layers, const ImageRequest& request);

}  // namespace katari
