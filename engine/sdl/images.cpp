#include "sdl/images.hpp"

#include <utility>

#include <SDL_image.h>
#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "draw/draw_list.hpp"
#include "sdl/image_header.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {
namespace {

/// SDL2_image would otherwise do this at first use, without a lock.
void start_decoders() {
    [[maybe_unused]] static const int started = IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG | IMG_INIT_WEBP);
}

class ImageFile {
public:
    explicit ImageFile(const std::filesystem::path& path)
        : name_(path.filename().string()), bytes_(read_file(path)), size_(claimed_size(bytes_)) {
        start_decoders();
        if (!size_ && IMG_isSVG(stream().get()) == 0) throw Error(name_ + " is not a PNG, JPEG, WebP or SVG image");
        const auto [width, height] = size_.value_or(PixelSize{});
        if (std::cmp_greater(std::max(width, height), limits::image_side) ||
            static_cast<std::size_t>(width) * height > limits::image_pixels) {
            throw Error(fmt::format("{} is {} by {} pixels, past the limit of {} a side and {} million in all", name_,
                                    width, height, limits::image_side, limits::image_pixels / 1'000'000));
        }
    }

    bool is_svg() const { return !size_; }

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

Vec2 to_vec(PixelSize size) {
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

Bitmap covering(const ImageFile& file, PixelSize size) {
    Bitmap image = file.decode(size);
    const auto enlargement = [&] {
        return std::max(to_vec(size).x / to_vec(image.size()).x, to_vec(size).y / to_vec(image.size()).y);
    };
    if (const float more = std::min(enlargement(), 3.F); file.is_svg() && more > 1) {
        image = file.decode({round_to_int(to_vec(size).x * more), round_to_int(to_vec(size).y * more)});
    }
    if (image.size() == size) return image;
    const Vec2 kept = to_vec(size) * (1 / enlargement());
    const Vec2 corner = (to_vec(image.size()) - kept) * 0.5F;
    return resample(image, {corner.x, corner.y, kept.x, kept.y}, size);
}

Bitmap contained(const ImageFile& file, PixelSize size) {
    const Bitmap image = file.decode(size);
    const PixelRect place = Viewport::fit(to_vec(image.size()), size).stage;
    Bitmap result(size);
    result.paste(resample(image, to_rect({0, 0, image.width, image.height}), {place.width, place.height}), place.x,
                 place.y);
    return result;
}

}  // namespace

Bitmap load_image(const std::filesystem::path& file, PixelSize size, Fit fit) {
    return fit == Fit::cover ? covering(ImageFile(file), size) : contained(ImageFile(file), size);
}

Bitmap decode_image(const std::filesystem::path& file, PixelSize svg_bounds) {
    return ImageFile(file).decode(svg_bounds);
}

void write_png(const std::filesystem::path& file, Bitmap bitmap) {
    start_decoders();
    DraftFile draft(file);
    check(IMG_SavePNG(borrow(bitmap).get(), draft.path().c_str()), "write " + file.string());
    draft.commit();
}

}  // namespace katari::sdl
