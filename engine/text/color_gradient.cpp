#include "text/color_gradient.hpp"

#include <numbers>

namespace katari {
namespace {

float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

}  // namespace

Rgba read_color(FT_Face face, ColorRecord& record) {
    const std::uint32_t entry = record.number(2);
    FT_Palette_Data palettes{};
    FT_Color* palette = nullptr;
    const bool is_listed = FT_Palette_Data_Get(face, &palettes) == 0 && entry < palettes.num_palette_entries &&
                           FT_Palette_Select(face, 0, &palette) == 0;
    const FT_Color color = is_listed ? palette[entry] : FT_Color{255, 255, 255, 255};
    const auto share = [](FT_Byte level) { return static_cast<float>(level) / 255; };
    const float opacity = std::clamp(record.fraction(), 0.F, 1.F);
    return Rgba{{share(color.red), share(color.green), share(color.blue)}, 1} * (share(color.alpha) * opacity);
}

ColorLine::ColorLine(FT_Face face, ColorRecord line, bool is_variable) : extend_(static_cast<Extend>(line.number(1))) {
    for (std::size_t left = line.number(2); left > 0; --left) {
        stops_.push_back({line.fraction(), read_color(face, line)});
        if (is_variable) line.number(4);
    }
    std::ranges::stable_sort(stops_, {}, &Stop::offset);
}

Rgba ColorLine::at(float position) const {
    if (stops_.empty()) return {};
    const float start = stops_.front().offset;
    const float length = stops_.back().offset - start;
    if ((extend_ == Extend::repeat || extend_ == Extend::reflect) && length > 0) {
        const float turns = (position - start) / length;
        const bool reflects = extend_ == Extend::reflect;
        position = start + length * (reflects ? std::abs(std::remainder(turns, 2.F)) : turns - std::floor(turns));
    }
    const auto after = std::ranges::upper_bound(stops_, position, {}, &Stop::offset);
    if (after == stops_.begin()) return after->color;
    const Stop& before = *std::prev(after);
    if (after == stops_.end()) return before.color;
    const float amount = (position - before.offset) / (after->offset - before.offset);
    return before.color * (1 - amount) + after->color * amount;
}

std::optional<float> LinearGradient::position_of(Vec2 point) const {
    const Vec2 band = beside_start - start;
    const float length = cross(end - start, band);
    return length == 0 ? std::nullopt : std::optional(cross(point - start, band) / length);
}

std::optional<float> RadialGradient::position_of(Vec2 point) const {
    const Vec2 way = end - start;
    const Vec2 offset = point - start;
    const float growth = end_radius - start_radius;
    // The position t solves a t t - 2 b t + c = 0.
    const float a = dot(way, way) - growth * growth;
    const float b = dot(offset, way) + start_radius * growth;
    const float c = dot(offset, offset) - start_radius * start_radius;
    const float discriminant = b * b - a * c;
    if (discriminant < 0 || (a == 0 && b == 0)) return std::nullopt;
    const float middle = a == 0 ? c / (2 * b) : b / a;
    const float spread = a == 0 ? 0 : std::sqrt(discriminant) / std::abs(a);
    for (const float position : {middle + spread, middle - spread}) {
        if (start_radius + position * growth >= 0) return position;
    }
    return std::nullopt;
}

std::optional<float> SweepGradient::position_of(Vec2 point) const {
    const float angle = std::atan2(centre.y - point.y, centre.x - point.x) / std::numbers::pi_v<float>;
    return (angle - start) / (end == start ? 1e-6F : end - start);
}

}  // namespace katari
