#include "draw/draw_list.hpp"

namespace katari {

Vec2 rotated(Vec2 point, float angle) {
    if (angle == 0) return point;
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

std::array<Vec2, 4> Quad::corners() const {
    std::array<Vec2, 4> points{{{target.x, target.y},
                                {target.right(), target.y},
                                {target.right(), target.bottom()},
                                {target.x, target.bottom()}}};
    if (angle != 0) {
        for (Vec2& point : points) point = centre(target) + rotated(point - centre(target), angle);
    }
    return points;
}

PixelRect Quad::bounds() const {
    Vec2 least = centre(target);
    Vec2 most = least;
    for (const Vec2 point : corners()) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return covering_pixels({least.x, least.y, most.x - least.x, most.y - least.y});
}

bool Quad::is_plain_copy() const {
    return angle == 0 && target.width == static_cast<float>(source.width) &&
           target.height == static_cast<float>(source.height);
}

Quad placed(const Picture& picture, Vec2 corner, Color color) {
    if (!picture) return {};
    const PixelRect source = picture.bounds();
    return {to_rect({round_to_int(corner.x), round_to_int(corner.y), source.width, source.height}), color, picture.id(),
            source};
}

Quad cropped(Quad quad, float left, float right) {
    const Rect whole = quad.target;
    quad.target = whole.intersection({std::round(left), whole.y, std::round(right) - std::round(left), whole.height});
    const auto in_source = [&](float x) {
        return round_to_int((x - whole.x) / whole.width * static_cast<float>(quad.source.width));
    };
    const int first = in_source(quad.target.x);
    quad.source = {quad.source.x + first, quad.source.y, in_source(quad.target.right()) - first, quad.source.height};
    return quad.texture != TextureId::none && quad.source.empty() ? Quad{} : quad;
}

Viewport Viewport::fit(Vec2 stage_size, PixelSize window) {
    Viewport viewport{.window = {std::max(1, window.width), std::max(1, window.height)}};
    viewport.scale = std::min(static_cast<float>(viewport.window.width) / stage_size.x,
                              static_cast<float>(viewport.window.height) / stage_size.y);
    const PixelSize size = viewport.pixel_size(stage_size);
    viewport.stage = {(viewport.window.width - size.width) / 2, (viewport.window.height - size.height) / 2, size.width,
                      size.height};
    return viewport;
}

Rect Viewport::to_pixels(const Rect& rect) const {
    const Vec2 at = to_pixels(Vec2{rect.x, rect.y});
    const PixelSize size = pixel_size({rect.width, rect.height});
    return to_rect({round_to_int(at.x), round_to_int(at.y), size.width, size.height});
}

PixelSize Viewport::pixel_size(Vec2 size) const {
    return nearest_size(size * scale);
}

}  // namespace katari
