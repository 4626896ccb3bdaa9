#include "stage/panel.hpp"

namespace katari {
namespace {

/// Paints `above` on `below`, in straight alpha.
Color over(Color above, Color below) {
    if (above.alpha == 0) return below;
    const float top = static_cast<float>(above.alpha) / 255;
    const float total = top + static_cast<float>(below.alpha) / 255 * (1 - top);
    Color blended = mix(below, above, top / total);
    blended.alpha = static_cast<std::uint8_t>(round_to_int(total * 255));
    return blended;
}

float coverage(float distance) {
    return std::clamp(0.5F - distance, 0.F, 1.F);
}

class PanelPainter {
public:
    PanelPainter(const PanelStyle& style, PixelSize size, float scale, int margin)
        : style_(style),
          half_{static_cast<float>(size.width) / 2, static_cast<float>(size.height) / 2},
          corner_(std::min({style.corner * scale, half_.x, half_.y})),
          edge_(style.edge_width * scale),
          glow_(style.glow * scale),
          margin_(margin),
          bitmap_({size.width + 2 * margin, size.height + 2 * margin}) {}

    Bitmap paint() {
        const int border = margin_ + static_cast<int>(std::max(corner_, edge_)) + 2;
        for (int y = 0; y < bitmap_.height; ++y) {
            const float down = static_cast<float>(y - margin_) + 0.5F;
            const Color fill = mix(style_.top, style_.bottom, down / (2 * half_.y));
            const bool has_middle = down > edge_ + 1 && down < 2 * half_.y - edge_ - 1;
            for (int x = 0; x < bitmap_.width; ++x) {
                const bool plain = has_middle && x >= border && x < bitmap_.width - border;
                bitmap_.at(x, y) =
                    to_pixel(plain ? fill : near_edge({static_cast<float>(x - margin_) + 0.5F, down}, fill));
            }
        }
        return std::move(bitmap_);
    }

private:
    /// From the outline; negative inside.
    float distance(Vec2 point) const {
        const float x = std::abs(point.x - half_.x) - half_.x + corner_;
        const float y = std::abs(point.y - half_.y) - half_.y + corner_;
        return (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - corner_;
    }

    Color near_edge(Vec2 point, Color fill) const {
        const float away = distance(point);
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
    int margin_;
    Bitmap bitmap_;
};

}  // namespace

void Panel::prepare(const PanelStyle& style, Vec2 size, const Easel& easel) {
    const PixelSize pixels = easel.viewport.pixel_size(size);
    if (pixels == size_ && easel.viewport.scale == scale_) return;
    size_ = pixels;
    scale_ = easel.viewport.scale;
    margin_ = std::ceil(style.glow * scale_);
    picture_ = Picture(easel.graphics.store, PanelPainter(style, pixels, scale_, static_cast<int>(margin_)).paint());
}

void Panel::draw(Vec2 corner, Color tint, Frame& frame) const {
    frame.add(placed(picture_, frame.viewport.to_pixels(corner) - Vec2{margin_, margin_}, tint));
}

}  // namespace katari
