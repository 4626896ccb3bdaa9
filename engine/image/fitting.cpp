#include "image/fitting.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/require.hpp"
#include "draw/draw_list.hpp"

namespace katari {
namespace {

/// The longest side of a texture that phones and old GPUs can hold.
constexpr float longest_texture = 8192;

float scale_to_cover(Vec2 size, Vec2 frame) {
    return std::max(frame.x / size.x, frame.y / size.y);
}

float scale_to_fit(Vec2 size, Vec2 frame) {
    return std::min(frame.x / size.x, frame.y / size.y);
}

/// What a request takes from an image, and how large that comes out.
struct Crop {
    Rect area;  ///< In the image's stage pixels.
    PixelSize size;
};

Crop crop_to(Vec2 whole, PixelSize size) {
    const Vec2 kept = to_vec(size) * scale_to_fit(to_vec(size), whole);
    const Vec2 corner = (whole - kept) * 0.5F;
    return {{corner.x, corner.y, kept.x, kept.y}, size};
}

/// Leaves an even number of pixels over on each axis, so that the middle lies on whole pixels.
Crop crop_with_overhang(Vec2 whole, PixelSize frame) {
    constexpr float most_frames = 6;
    const Vec2 wanted = to_vec(frame);
    const Vec2 spare = whole * scale_to_cover(whole, wanted) - wanted;
    const auto with_spare = [](float length, float extra) {
        return length + 2 * std::floor(std::clamp(extra + 0.01F, 0.F, (most_frames - 1) * length) / 2);
    };
    const Vec2 size{with_spare(wanted.x, spare.x), with_spare(wanted.y, spare.y)};
    const float longest = std::max({longest_texture, wanted.x, wanted.y});
    return crop_to(whole, nearest_size(size * std::min(1.F, scale_to_fit(size, {longest, longest}))));
}

Crop crop_for(Vec2 whole, const ImageRequest& request) {
    const Vec2 wanted = to_vec(request.size);
    const auto uncropped = [whole](float scale) { return Crop{{0, 0, whole.x, whole.y}, nearest_size(whole * scale)}; };
    switch (request.fit) {
        case Fit::cover: return crop_to(whole, request.size);
        case Fit::overhang: return crop_with_overhang(whole, request.size);
        case Fit::contain: return uncropped(scale_to_fit(whole, wanted));
        case Fit::natural: return uncropped(std::min(request.scale, scale_to_fit(whole, {longest_texture, wanted.y})));
        case Fit::top: break;
    }
    Crop crop = crop_to(whole, request.size);
    crop.area.y = 0;
    return crop;
}

/// Bitmaps are joined at their own size: scaled one by one, two that meet would each fade at the edge, and leave a
/// seam. Anything drawn from an SVG is joined at the size that it will be shown.
float scale_for_joining(std::span<const Image> layers, Vec2 whole, const Crop& crop) {
    const bool are_bitmaps = std::ranges::all_of(layers, [](const Image& layer) {
        const auto* bitmap = std::get_if<Bitmap>(&layer.content);
        return bitmap != nullptr && to_vec(bitmap->size()) == layer.size;
    });
    if (are_bitmaps) return 1;
    constexpr auto side = static_cast<float>(limits::image_side);
    return std::min({scale_to_cover({crop.area.width, crop.area.height}, to_vec(crop.size)),
                     scale_to_fit(whole, {side, side}),
                     std::sqrt(static_cast<float>(limits::image_pixels) / whole.x / whole.y)});
}

void paint_over(const Bitmap& layer, Bitmap& below) {
    const int left = (below.width - layer.width) / 2;
    for (int y = 0; y < layer.height; ++y) {
        for (int x = 0; x < layer.width; ++x) {
            const Color color = to_color(layer.at(x, y));
            Pixel& pixel = below.at(left + x, y);
            if (color.alpha != 0) pixel = to_pixel(over(color, to_color(pixel)));
        }
    }
}

Bitmap join(std::vector<Image> layers, Vec2 whole, float scale) {
    const PixelSize size = nearest_size(whole * scale);
    Bitmap joined;
    for (Image& layer : layers) {
        Bitmap drawn = draw_image(std::move(layer), scale);
        if (joined.empty() && drawn.size() == size) {
            joined = std::move(drawn);
            continue;
        }
        if (joined.empty()) joined = Bitmap(size);
        paint_over(drawn, joined);
    }
    return joined;
}

Bitmap centred_in(const Bitmap& bitmap, PixelSize size) {
    Bitmap padded(size);
    padded.paste(bitmap, (size.width - bitmap.width) / 2, (size.height - bitmap.height) / 2);
    return padded;
}

void mirror(Bitmap& bitmap) {
    for (int y = 0; y < bitmap.height; ++y) std::ranges::reverse(std::span(&bitmap.at(0, y), bitmap.width));
}

}  // namespace

Bitmap fit_layers(std::vector<Image> layers, const ImageRequest& request) {
    KATARI_REQUIRE(!layers.empty());
    Vec2 whole;
    for (const Image& layer : layers) whole = {std::max(whole.x, layer.size.x), std::max(whole.y, layer.size.y)};
    const Crop crop = crop_for(whole, request);
    const float scale = scale_for_joining(layers, whole, crop);
    Bitmap result = join(std::move(layers), whole, scale);

    if (result.size() != crop.size) {
        const Vec2 density{static_cast<float>(result.width) / whole.x, static_cast<float>(result.height) / whole.y};
        const auto [x, y, width, height] = crop.area;
        result = resample(result, {x * density.x, y * density.y, width * density.x, height * density.y}, crop.size,
                          request.pixel_art ? Filter::nearest : Filter::smooth);
    }
    if (request.fit == Fit::contain && result.size() != request.size) result = centred_in(result, request.size);
    if (request.flipped) mirror(result);
    return result;
}

Bitmap load_layers(std::span<const std::filesystem::path> layers, const ImageRequest& request,
                   Image (&read)(const std::filesystem::path&)) {
    std::vector<Image> images;
    for (const std::filesystem::path& file : layers) images.push_back(read(file));
    return fit_layers(std::move(images), request);
}

Bitmap load_packed_image(std::span<const std::filesystem::path> layers, const ImageRequest& request) {
    return load_layers(layers, request, read_packed_image);
}

}  // namespace katari
