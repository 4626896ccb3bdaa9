#include "stage/prompt.hpp"

#include <numbers>

namespace katari {
namespace {

constexpr Seconds fade_in{0.12};

/// Shapes are in a square from -1 to 1, with room around for their glow. Each gives the distance from its outline.
float triangle(Vec2 point) {
    return std::max(-0.6F - point.y, std::abs(point.x) * 0.83F + point.y * 0.56F - 0.45F);
}

float chevrons(Vec2 point) {
    const auto chevron = [x = std::abs(point.x)](float y) {
        return std::max(std::abs(y + x * 0.75F) * 0.8F - 0.15F, x - 0.85F);
    };
    return std::min(chevron(point.y - 0.8F), chevron(point.y));
}

/// With a `block`, it is made of hard squares of that many pixels.
Bitmap paint_mark(float (*distance)(Vec2), float size, int block) {
    const int side = 2 * round_to_int(size) + 2;
    const float unit = size / 2;
    Bitmap bitmap({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto from_middle = [&](int at) {
                const float exact = static_cast<float>(2 * at + 1 - side) / 2;
                return block > 0 ? std::round(exact / static_cast<float>(block)) * static_cast<float>(block) : exact;
            };
            const float away = distance(Vec2{from_middle(x), from_middle(y)} * (1 / unit));
            const float halo = std::max(0.F, 1 - away / 0.7F);
            bitmap.at(x, y) = to_pixel(faded(
                white, block > 0 ? static_cast<float>(away < 0) : std::max(0.5F - away * unit, 0.22F * halo * halo)));
        }
    }
    return bitmap;
}

}  // namespace

void Prompt::prepare(const PaintContext& paint) {
    if (scale_ == paint.viewport.scale) return;
    scale_ = paint.viewport.scale;
    const auto picture = [&](const std::string& image, float (*shape)(Vec2)) {
        return image.empty() ? Picture(paint.graphics.store, paint_mark(shape, style_.size * scale_,
                                                                        paint.pixel_art ? round_to_int(2 * scale_) : 0))
                             : paint.graphics.picture_of(paint.natural_image(image));
    };
    whole_ = picture(style_.image, triangle);
    more_ = picture(style_.more_image, chevrons);
}

void Prompt::draw(Vec2 middle, bool more, Seconds since, float opacity, Frame& frame) const {
    if (const float steps = std::round(style_.bob * scale_); motion_ == Motion::full && steps > 0) {
        // It rests on whole pixels, so the loop can sleep until the very moment that it next moves.
        constexpr double pi = std::numbers::pi;
        const double swings = 2 * (frame.now - since) / style_.period;
        const double swing = std::floor(swings);
        const double moved = std::round(steps * (1 - std::cos(pi * (swings - swing))) / 2);
        const double next =
            moved < steps ? std::acos(1 - (2 * moved + 1) / steps) / pi : 1 + std::acos(1 - 1 / steps) / pi;
        frame.change_at(since + style_.period * (swing + next) / 2);
        middle.y += (static_cast<float>(std::fmod(swing, 2) == 0 ? moved : steps - moved) - steps / 2) / scale_;
    }
    const Picture& picture = more ? more_ : whole_;
    const Vec2 half = to_vec({picture.bounds().width, picture.bounds().height}) * 0.5F;
    frame.add(placed(picture, frame.viewport.to_pixels(middle) - half + Vec2{0.25F, 0.25F},
                     faded((more ? style_.more_image : style_.image).empty() ? style_.color : white,
                           opacity * frame.progress_since(since, fade_in))));
}

}  // namespace katari
