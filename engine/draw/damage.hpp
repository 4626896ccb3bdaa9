#pragma once

#include <span>

#include "draw/draw_list.hpp"

namespace katari {

/// The few rectangles of a window that must be drawn again. It never allocates.
class Damage {
public:
    static constexpr std::size_t most_areas = 8;

    explicit Damage(PixelSize window) : window_{0, 0, window.width, window.height} {}

    void add(PixelRect area);
    void add_everything() { add(window_); }
    /// Adds wherever drawing `after` could give other pixels than drawing `before`.
    void add_difference(std::span<const Quad> before, std::span<const Quad> after);

    /// The rectangles to draw again. They do not overlap.
    std::span<const PixelRect> areas() const { return std::span(areas_).first(count_); }

private:
    PixelRect window_;
    std::array<PixelRect, most_areas> areas_;
    std::size_t count_ = 0;
};

}  // namespace katari
