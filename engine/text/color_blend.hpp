#pragma once

#include <array>

#include <freetype/freetype.h>
#include <freetype/ftcolor.h>

/// The ways in which a colour glyph's layers combine, which are those of the W3C's Compositing and Blending. Private
/// to this module.
namespace katari {

/// Channels from 0 to 1, with the colour multiplied by the alpha.
struct Rgba {
    std::array<float, 3> color{};
    float alpha = 0;

    friend Rgba operator*(Rgba a, float by) {
        return {{a.color[0] * by, a.color[1] * by, a.color[2] * by}, a.alpha * by};
    }
    friend Rgba operator+(Rgba a, Rgba b) {
        return {{a.color[0] + b.color[0], a.color[1] + b.color[1], a.color[2] + b.color[2]}, a.alpha + b.alpha};
    }
};

Rgba composite(Rgba source, Rgba backdrop, FT_Composite_Mode mode);

}  // namespace katari
