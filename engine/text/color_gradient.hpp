#pragma once

#include <optional>
#include <vector>

#include "text/color_blend.hpp"
#include "text/color_table.hpp"

/// The colours and gradients that fill a colour glyph's outlines. Points are in font units. Private to this module.
namespace katari {

/// Reads an entry of the face's first palette, and an opacity. The text's own colour is white.
Rgba read_color(FT_Face face, ColorRecord& record);

/// A gradient's colours, by how far along it a point lies.
class ColorLine {
public:
    ColorLine(FT_Face face, ColorRecord line, bool is_variable);

    Rgba at(float position) const;

private:
    struct Stop {
        float offset;
        Rgba color;
    };

    /// How it goes on past its ends.
    enum class Extend : std::uint8_t { pad, repeat, reflect };

    Extend extend_;
    std::vector<Stop> stops_;
};

/// Each `position_of` gives how far along its colour line a point is, or nothing where the gradient paints nothing.
struct LinearGradient {
    Vec2 start;
    Vec2 end;
    Vec2 beside_start;  ///< Another point that has the start's colour.

    std::optional<float> position_of(Vec2 point) const;
};

/// A circle that moves and grows. The last such circle to pass through a point colours it.
struct RadialGradient {
    Vec2 start;
    float start_radius;
    Vec2 end;
    float end_radius;

    std::optional<float> position_of(Vec2 point) const;
};

/// Its angles are in half turns, anticlockwise from the left.
struct SweepGradient {
    Vec2 centre;
    float start;
    float end;

    std::optional<float> position_of(Vec2 point) const;
};

}  // namespace katari
