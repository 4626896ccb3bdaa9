#include "ui/panel.hpp"

namespace katari {
namespace {

float coverage(float distance) {
    return std::clamp(0.5F - distance, 0.F, 1.F);
}

/// The wedge from a panel's side to `tip`. Points are from the panel's middle.
class Tail {
public:
    Tail(Vec2 tip, Vec2 half) : tip_(tip), sideways_(std::abs(tip.x) > half.x) {
        length_ = std::max(1.F, sideways_ ? std::abs(tip.x) - half.x : std::abs(tip.y) - half.y);
    }

    float length() const { return length_; }

    float distance(Vec2 point) const {
        const Vec2 from_tip = point - tip_;
        const float back =
            sideways_ ? -from_tip.x * std::copysign(1.F, tip_.x) : -from_tip.y * std::copysign(1.F, tip_.y);
        const float aside = std::abs(sideways_ ? from_tip.y : from_tip.x);
        // It reaches well into the panel, so that no edge is drawn where the two meet.
        return back < 0 ? std::hypot(back, aside) : std::max(0.85F * aside - 0.53F * back, back - 1.6F * length_);
    }

private:
    Vec2 tip_;
    bool sideways_;
    float length_;
};

class PanelPainter {
public:
    PanelPainter(const PanelStyle& style, PixelSize size, float scale, std::optional<Vec2> tail)
        : style_(style),
          half_(to_vec(size) * 0.5F),
          corner_(std::min({style.corner * scale, half_.x, half_.y})),
          edge_(style.edge_width * scale),
          glow_(style.glow * scale),
          tail_(tail ? std::optional(Tail(*tail * scale - half_, half_)) : std::nullopt),
          margin_(static_cast<int>(std::ceil(glow_ + (tail_ ? tail_->length() : 0)))),
          bitmap_({size.width + 2 * margin_, size.height + 2 * margin_}) {}

    int margin() const { return margin_; }

    Bitmap paint() {
        const int border = margin_ + static_cast<int>(std::max(corner_, edge_)) + 2;
        for (int y = 0; y < bitmap_.height; ++y) {
            const float down = static_cast<float>(y - margin_) + 0.5F;
            const Color fill = mix(style_.top, style_.bottom, down / (2 * half_.y));
            const bool has_middle = down > edge_ + 1 && down < 2 * half_.y - edge_ - 1;
            const Pixel middle = to_pixel(fill);
            for (int x = 0; x < bitmap_.width; ++x) {
                const bool plain = has_middle && x >= border && x < bitmap_.width - border;
                bitmap_.at(x, y) =
                    plain ? middle : to_pixel(near_edge({static_cast<float>(x - margin_) + 0.5F, down}, fill));
            }
        }
        return std::move(bitmap_);
    }

private:
    /// From the outline; negative inside.
    float distance(Vec2 point) const {
        const float x = std::abs(point.x - half_.x) - half_.x + corner_;
        const float y = std::abs(point.y - half_.y) - half_.y + corner_;
        const float plate = (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - corner_;
        return tail_ ? std::min(plate, tail_->distance(point - half_)) : plate;
    }

    Color near_edge(Vec2 point, Color fill) const {
        const float away = distance(point);
        if (away >= glow_ + 0.5F) return transparent;
        const Color edge = mix(style_.edge, style_.edge_end, point.x / (2 * half_.x));
        const float falloff = glow_ > 0 ? std::clamp(1 - away / glow_, 0.F, 1.F) : 0;
        const Color halo = faded(edge, 0.34F * falloff * falloff * falloff * (1 - coverage(away)));
        if (away >= 0.5F) return halo;
        const Color plate = over(faded(edge, edge_ > 0 ? 1 - coverage(away + edge_) : 0), fill);
        return over(faded(plate, coverage(away)), halo);
    }

    const PanelStyle& style_;
    Vec2 half_;
    float corner_;
    float edge_;
    float glow_;
    std::optional<Tail> tail_;
    int margin_;
    Bitmap bitmap_;
};

/// `slice` is in the image's own pixels.
Bitmap nine_sliced(const Bitmap& image, int slice, PixelSize size) {
    slice = std::min({slice, (image.width - 1) / 2, (image.height - 1) / 2});
    const int corner = std::min({slice, size.width / 2, size.height / 2});
    const auto third = [](int length, int end, int nth) {
        const std::array starts_and_lengths{std::pair(0, end), std::pair(end, length - 2 * end),
                                            std::pair(length - end, end)};
        return starts_and_lengths[nth];
    };
    Bitmap result(size);
    for (int part = 0; part < 9; ++part) {
        const auto [from_x, from_width] = third(image.width, slice, part % 3);
        const auto [from_y, from_height] = third(image.height, slice, part / 3);
        const auto [x, width] = third(size.width, corner, part % 3);
        const auto [y, height] = third(size.height, corner, part / 3);
        if (width > 0 && height > 0) {
            result.paste(
                resample(image, to_rect({from_x, from_y, from_width, from_height}), {width, height}, Filter::nearest),
                x, y);
        }
    }
    return result;
}

}  // namespace

void Panel::prepare(const PanelStyle& style, Vec2 size, const PaintContext& paint, std::optional<Vec2> tail) {
    const Shape shape{&style, paint.viewport.pixel_size(size), paint.viewport.scale, tail};
    if (shape == shape_) return;
    shape_ = shape;
    if (style.image.empty()) {
        PanelPainter painter(style, shape.size, shape.scale, tail);
        margin_ = static_cast<float>(painter.margin());
        picture_ = Picture(paint.graphics.store, painter.paint());
        return;
    }
    const auto image = paint.graphics.images.get(paint.natural_image(style.image));
    margin_ = 0;
    picture_ = Picture(paint.graphics.store, nine_sliced(*image, round_to_int(style.slice * shape.scale), shape.size));
}

void Panel::draw(Vec2 corner, Color tint, Frame& frame) const {
    frame.add(placed(picture_, frame.viewport.to_pixels(corner) - Vec2{margin_, margin_}, tint));
}

}  // namespace katari
