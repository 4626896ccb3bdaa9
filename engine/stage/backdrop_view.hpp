#pragma once

#include "stage/easel.hpp"
#include "story/story.hpp"
#include "theme/theme.hpp"

namespace katari {

/// Draws what is behind everything: an image, a colour, or the theme's own sky.
class BackdropView {
public:
    explicit BackdropView(const Theme::Stage& style) : style_(style) {}

    /// It decodes and scales only when the backdrop or the window has changed.
    void prepare(const Backdrop& backdrop, const Easel& easel);
    void draw(Frame& frame) const;

private:
    const Theme::Stage& style_;
    Backdrop backdrop_;
    PixelSize size_;
    Picture picture_;
    bool opaque_ = false;
};

/// Blacks out the window around the stage.
void draw_letterbox(Frame& frame);

}  // namespace katari
