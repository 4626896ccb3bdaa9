#pragma once

#include <algorithm>
#include <cmath>

namespace katari {

struct Vec2 {
    float x = 0;
    float y = 0;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    bool operator==(const Vec2&) const = default;
};

template <class Number>
struct BasicRect {
    Number x = 0;
    Number y = 0;
    Number width = 0;
    Number height = 0;

    Number right() const { return x + width; }
    Number bottom() const { return y + height; }
    bool empty() const { return width <= 0 || height <= 0; }
    bool operator==(const BasicRect&) const = default;

    BasicRect grown(Number margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }

    bool overlaps(const BasicRect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    BasicRect intersection(const BasicRect& other) const {
        const Number left = std::max(x, other.x);
        const Number top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }

    BasicRect united(const BasicRect& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        const Number left = std::min(x, other.x);
        const Number top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
};

using Rect = BasicRect<float>;
using PixelRect = BasicRect<int>;

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

inline bool contains(const Rect& rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect.right() && point.y >= rect.y && point.y < rect.bottom();
}

inline Vec2 centre(const Rect& rect) {
    return {rect.x + rect.width / 2, rect.y + rect.height / 2};
}

inline int round_to_int(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

/// The nearest size in whole pixels that is not empty.
inline PixelSize nearest_size(Vec2 size) {
    return {std::max(1, round_to_int(size.x)), std::max(1, round_to_int(size.y))};
}

inline Vec2 to_vec(PixelSize size) {
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

inline Vec2 mix(Vec2 from, Vec2 to, float amount) {
    return from + (to - from) * amount;
}

inline Rect to_rect(const PixelRect& pixels) {
    return {static_cast<float>(pixels.x), static_cast<float>(pixels.y), static_cast<float>(pixels.width),
            static_cast<float>(pixels.height)};
}

/// The smallest rectangle of whole pixels that holds `rect`.
inline PixelRect covering_pixels(const Rect& rect) {
    const auto left = static_cast<int>(std::floor(rect.x));
    const auto top = static_cast<int>(std::floor(rect.y));
    return {left, top, static_cast<int>(std::ceil(rect.right())) - left,
            static_cast<int>(std::ceil(rect.bottom())) - top};
}

}  // namespace katari
