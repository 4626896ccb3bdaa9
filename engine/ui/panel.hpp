#pragma once

#include "theme/theme.hpp"
#include "ui/paint_context.hpp"

namespace katari {

/// A rounded plate with a lit edge, or a theme's image in nine slices, at the display's real resolution.
class Panel {
public:
    /// `tail` is the tip of a speech bubble's, from the panel's corner. It paints again only if something has changed.
    void prepare(const PanelStyle& style, Vec2 size, const PaintContext& paint,
                 std::optional<Vec2> tail = std::nullopt);
    /// `corner` is in stage pixels.
    void draw(Vec2 corner, Color tint, Frame& frame) const;

private:
    struct Shape {
        const PanelStyle* style = nullptr;
        PixelSize size;
        float scale = 0;
        std::optional<Vec2> tail;

        bool operator==(const Shape&) const = default;
    };

    Picture picture_;
    Shape shape_;
    float margin_ = 0;
};

}  // namespace katari
