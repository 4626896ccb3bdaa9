#pragma once

#include <memory>

#include "reveal/text_painter.hpp"
#include "ui/paint_context.hpp"

namespace katari {

/// Text that is there all at once, such as a name or an option. It goes the same way as dialogue, so
/// it has the same scripts, fallback and effects.
class Label {
public:
    Label(RichText text, const TextBox& box, Presentation presentation, const std::vector<Tag>& style = {});
    /// On one row.
    Label(std::string text, float size, const Presentation& presentation, const std::vector<Tag>& style = {})
        : Label({std::move(text)}, presentation.text_box(size), presentation, style) {}

    /// Of its text, in stage pixels.
    Vec2 size() const { return {text_->layout.pages.front().width, text_->layout.pages.front().height}; }
    const TextLayout& layout() const { return text_->layout; }

    void prepare(const PaintContext& paint);
    /// `corner` is in stage pixels.
    void draw(Vec2 corner, Color ink, float opacity, Frame& frame);

private:
    std::unique_ptr<AnimatedText> text_;  ///< Its address must survive a move, for the painter.
    std::optional<TextPainter> painter_;
};

}  // namespace katari
