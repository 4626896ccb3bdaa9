#pragma once

#include "stage/easel.hpp"
#include "theme/theme.hpp"

namespace katari {

/// A rounded plate with a lit edge, painted at the display's real resolution.
class Panel {
public:
    /// It paints again only if the size in pixels has changed. `style` must not change.
    void prepare(const PanelStyle& style, Vec2 size, const Easel& easel);
    /// `corner` is in stage pixels.
    void draw(Vec2 corner, Color tint, Frame& frame) const;

private:
    Picture picture_;
    PixelSize size_;
    float scale_ = 0;
    float margin_ = 0;
};

}  // namespace katari
