#include "scenery/weather_view.hpp"

#include "base/hash.hpp"

namespace katari {
namespace {

constexpr float rain_slant = -0.16F;
constexpr float drops = 150;

Bitmap paint_streak(float length, float thickness) {
    Bitmap streak({round_to_int(length * -rain_slant + thickness) + 3, std::max(1, round_to_int(length))});
    for (int y = 0; y < streak.height; ++y) {
        const auto down = static_cast<float>(y);
        const float middle = 1 + thickness / 2 + (down - length) * rain_slant;
        for (int x = 0; x < streak.width; ++x) {
            const float cover = std::clamp(thickness / 2 + 0.5F - std::abs(static_cast<float>(x) - middle), 0.F, 1.F);
            streak.at(x, y) = to_pixel(faded({200, 220, 255}, 0.42F * cover * down / length));
        }
    }
    return streak;
}

Bitmap paint_flake(float radius) {
    const int side = 2 * round_to_int(radius) + 3;
    Bitmap flake({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float away =
                std::hypot(static_cast<float>(2 * x + 1 - side), static_cast<float>(2 * y + 1 - side)) / 2;
            flake.at(x, y) = to_pixel(faded(white, std::min(0.85F, 1.5F * (1 - away / (radius + 0.5F)))));
        }
    }
    return flake;
}

double wrapped(double position) {
    constexpr double margin = 0.1;  // So that a drop is out of sight when it starts again.
    return (position - std::floor(position)) * (1 + 2 * margin) - margin;
}

}  // namespace

void WeatherView::prepare(const PaintContext& paint) {
    if (scale_ == paint.viewport.scale) return;
    scale_ = paint.viewport.scale;
    for (std::size_t depth = 0; depth < streaks_.size(); ++depth) {
        const auto near = static_cast<float>(depth);
        streaks_[depth] =
            Picture(paint.graphics.store, paint_streak((26 + 20 * near) * scale_, (0.7F + 0.4F * near) * scale_));
        flakes_[depth] = Picture(paint.graphics.store, paint_flake((1.6F + 1.3F * near) * scale_));
    }
}

void WeatherView::draw(const Weather& weather, Frame& frame) const {
    if (weather.kind == Weather::Kind::none) return;
    const bool rains = weather.kind == Weather::Kind::rain;
    const double time = motion_ == Motion::full ? frame.now.count() : 0;
    if (motion_ == Motion::full) frame.change_at(frame.now);

    const Rect stage = to_rect(frame.viewport.stage);
    for (int drop = 0; drop < round_to_int(drops * weather.strength); ++drop) {
        const auto chance = [drop](std::uint64_t which) { return double{signed_unit(combine(which, drop))}; };
        const int depth = drop % 6 == 0 ? 2 : drop % 2;
        const double speed = (rains ? 1.0 : 0.055) * (1 + 0.45 * depth + 0.15 * chance(1));
        const double fallen = chance(2) + time * speed;
        const double drift =
            rains ? fallen * rain_slant * stage.height / stage.width : 0.012 * std::sin(time * 0.8 + 9 * chance(3));
        const Vec2 share{static_cast<float>(wrapped(chance(4) + drift)), static_cast<float>(wrapped(fallen))};
        frame.add(placed((rains ? streaks_ : flakes_)[depth],
                         {stage.x + share.x * stage.width, stage.y + share.y * stage.height}));
    }
}

}  // namespace katari
