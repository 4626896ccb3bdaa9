#pragma once

#include "reveal/text_painter.hpp"
#include "ui/panel.hpp"

namespace katari {

/// A line that types itself over and over in a short box, to show what the settings do.
class TextSample {
public:
    TextSample(const RichText& text, const Presentation& presentation, Seconds now);
    TextSample(const TextSample&) = delete;
    TextSample& operator=(const TextSample&) = delete;

    float top() const { return bounds_.y; }
    void prepare(const PaintContext& paint);
    void draw(float opacity, Frame& frame);

private:
    const Theme& theme_;
    Seconds began_;
    AnimatedText text_;
    Rect bounds_;
    Panel panel_;
    std::optional<TextPainter> painter_;
};

}  // namespace katari
