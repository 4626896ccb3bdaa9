#pragma once

#include <string>
#include <tuple>

#include "base/prefetcher.hpp"
#include "draw/atlas.hpp"

namespace katari {

/// How an image is brought to the size asked for.
enum class Fit : std::uint8_t {
    cover,     ///< Fills the size, and is cropped evenly.
    overhang,  ///< Fills the size, and keeps what would be cropped. A very long one is then made smaller.
    top,       ///< Fills the size, and is cropped at the bottom, to keep a face.
    contain,   ///< Shown whole, and padded with transparent pixels.
    natural,   ///< At its own size times `scale`, and smaller if that is taller than asked.
};

struct ImageRequest {
    std::vector<std::string> layers;  ///< The story's files, from back to front.
    PixelSize size;
    Fit fit = Fit::cover;
    float scale = 1;
    bool flipped = false;
    bool pixel_art = false;

    auto tied() const { return std::tie(layers, size.width, size.height, fit, scale, flipped, pixel_art); }
    bool operator==(const ImageRequest& other) const { return tied() == other.tied(); }
    bool operator<(const ImageRequest& other) const { return tied() < other.tied(); }
};

struct ImageLoader {
    /// May be called on any thread, and gives a placeholder for what it cannot read.
    std::function<Bitmap(const ImageRequest&)> load;
    /// For the web: starts to download the request's files, and tells whether they have all arrived.
    std::function<bool(const ImageRequest&)> fetch;
};

/// The textures, the glyph atlas and the cache of images, shared by everything that draws.
struct Graphics {
    static constexpr std::size_t image_budget = std::size_t{192} << 20;

    explicit Graphics(ImageLoader loader = {})
        : images(std::move(loader.load), image_budget, std::move(loader.fetch)) {}

    Picture picture_of(const ImageRequest& request) { return {store, *images.get(request)}; }

    TextureStore store;
    Atlas atlas{store};
    Prefetcher<ImageRequest, Bitmap> images;
};

}  // namespace katari
