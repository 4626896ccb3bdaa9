#include "sdl/images.hpp"

#include <algorithm>
#include <utility>

#include <SDL_image.h>
#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "draw/draw_list.hpp"
#include "sdl/image_header.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {
namespace {

/// SDL2_image would otherwise start each decoder at its first use, which is not safe on several threads.
void start_decoders() {
    [[maybe_unused]] static const int started = IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP);
}

/// An image's bytes, checked against the limits on size but not yet decoded.
class ImageFile {
public:
    explicit ImageFile(const std::filesystem::path& path)
        : name_(path.filename().string()), bytes_(read_file(path)), size_(claimed_size(bytes_)) {
        start_decoders();
        // IMG_isSVG looks at only the first 4 KiB, which a licence in a comment can fill.
        if (!size_ && bytes_.find("<svg") == std::string::npos)
            throw Error(name_ + " is not a PNG, JPEG, WebP or SVG image");
        const auto [width, height] = size_.value_or(PixelSize{});
        if (std::cmp_greater(std::max(width, height), limits::image_side) ||
            static_cast<std::size_t>(width) * height > limits::image_pixels) {
            throw Error(fmt::format("{} is {} by {} pixels, past the limit of {} a side and {} million in all", name_,
                                    width, height, limits::image_side, limits::image_pixels / 1'000'000));
        }
    }

    bool is_svg() const { return !size_; }
    Vec2 natural_size() const { return size_ ? to_vec(*size_) : svg_size(bytes_).value_or(Vec2{512, 512}); }

    Bitmap decode(PixelSize svg_bounds) const {
        const Surface surface(is_svg() ? IMG_LoadSizedSVG_RW(stream().get(), svg_bounds.width, svg_bounds.height)
                                       : IMG_Load_RW(stream().get(), 0));
        Bitmap bitmap = to_bitmap(check(surface.get(), "decode " + name_));
        if (bitmap.empty()) throw Error(name_ + " has no pixels");
        return bitmap;
    }

private:
    Handle<SDL_RWops, SDL_RWclose> stream() const {
        return Handle<SDL_RWops, SDL_RWclose>(
            check(SDL_RWFromConstMem(bytes_.c_str(), static_cast<int>(bytes_.size() + 1)), "read " + name_));
    }

    std::string name_;
    std::string bytes_;
    std::optional<PixelSize> size_;
};

/// Scaled to fill `request.size`, with what overflows cropped.
Bitmap covering(const ImageFile& file, const ImageRequest& request, Filter filter) {
    // An SVG is drawn just large enough to be cropped.
    const Vec2 wanted = to_vec(request.size);
    const Vec2 natural = file.natural_size();
    const Vec2 drawn = natural * std::max(wanted.x / natural.x, wanted.y / natural.y);
    Bitmap image =
        file.decode({round_to_int(std::min(drawn.x, 3 * wanted.x)), round_to_int(std::min(drawn.y, 3 * wanted.y))});
    if (image.size() == request.size) return image;

    const Vec2 whole = to_vec(image.size());
    const Vec2 kept = wanted * std::min(whole.x / wanted.x, whole.y / wanted.y);
    const Vec2 corner = (whole - kept) * 0.5F;
    return resample(image, {corner.x, request.fit == Fit::top ? 0 : corner.y, kept.x, kept.y}, request.size, filter);
}

/// Scaled to fit within `size`, and centred on a transparent ground.
Bitmap contained(const ImageFile& file, PixelSize size, Filter filter) {
    Bitmap image = file.decode(size);
    if (image.size() == size) return image;
    const PixelRect place = Viewport::fit(to_vec(image.size()), size).stage;
    Bitmap result(size);
    result.paste(resample(image, to_rect({0, 0, image.width, image.height}), {place.width, place.height}, filter),
                 place.x, place.y);
    return result;
}

PixelSize fitted_size(const ImageFile& file, const ImageRequest& request) {
    if (request.fit != Fit::natural) return request.size;
    constexpr float widest = 8192;
    const Vec2 natural = file.natural_size();
    const float scale = std::min({request.scale, to_vec(request.size).y / natural.y, widest / natural.x});
    return Viewport{.scale = scale}.pixel_size(natural);
}

void mirror(Bitmap& bitmap) {
    for (int y = 0; y < bitmap.height; ++y) std::ranges::reverse(std::span(&bitmap.at(0, y), bitmap.width));
}

}  // namespace

Bitmap load_image(std::span<const std::filesystem::path> layers, const ImageRequest& request) {
    const Filter filter = request.pixel_art ? Filter::nearest : Filter::smooth;
    const bool is_cropped = request.fit == Fit::cover || request.fit == Fit::top;
    Bitmap result;
    for (const std::filesystem::path& path : layers) {
        const ImageFile file(path);
        // The first layer sets the size of the rest.
        const PixelSize size = result.empty() ? fitted_size(file, request) : result.size();
        Bitmap layer = is_cropped ? covering(file, request, filter) : contained(file, size, filter);
        for (std::size_t i = 0; i < result.pixels.size(); ++i) {
            layer.pixels[i] = to_pixel(over(to_color(layer.pixels[i]), to_color(result.pixels[i])));
        }
        result = std::move(layer);
    }
    if (request.flipped) mirror(result);
    return result;
}

Bitmap decode_image(const std::filesystem::path& file, PixelSize svg_bounds) {
    return ImageFile(file).decode(svg_bounds);
}

void write_png(const std::filesystem::path& file, Bitmap bitmap) {
    start_decoders();
    // SDL2_image does not notice a failed write, so it writes to memory.
    std::string bytes;
    SDL_RWops memory{.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
        return count;
    }};
    memory.hidden.unknown.data1 = &bytes;
    check(IMG_SavePNG_RW(as_surface(bitmap).get(), &memory, 0), "write " + file.string());
    write_file(file, bytes);
}

}  // namespace katari::sdl
