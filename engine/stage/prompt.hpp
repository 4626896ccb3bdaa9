#pragma once

#include "reveal/apply_theme.hpp"
#include "ui/paint_context.hpp"

namespace katari {

/// The mark that asks for a press: a triangle when the line is whole, and two chevrons when it goes on.
class Prompt {
public:
    Prompt(const Theme::Prompt& style, Motion motion) : style_(style), motion_(motion) {}

    void prepare(const PaintContext& paint);
    /// `since` is when it appeared.
    void draw(Vec2 middle, bool more, Seconds since, float opacity, Frame& frame) const;

private:
    const Theme::Prompt& style_;
    Motion motion_;
    float scale_ = 0;
    Picture whole_;
    Picture more_;
};

}  // namespace katari
