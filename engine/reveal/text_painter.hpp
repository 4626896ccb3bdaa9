#pragma once

#include "draw/draw_list.hpp"
#include "reveal/pose_evaluator.hpp"

namespace katari {

/// Draws one page of a line at one scale. Making it rasterises; drawing only adds quads.
class TextPainter {
public:
    /// `line` must outlive it, and the atlas must not be cleared while it lives.
    TextPainter(const AnimatedText& line, std::size_t page, float scale, Graphics& graphics);

    struct Placement {
        Vec2 corner;  ///< The top left of the text's box, in real pixels.
        Color ink;    ///< For text that has no colour of its own.
        float opacity = 1;
    };

    /// Adds the page's quads to `list`. Gives how long it is until the page looks different.
    Seconds draw(const RevealTime& time, const Placement& placement, DrawList& list);

    /// The most quads that `draw` can add.
    std::size_t most_quads() const;

private:
    class Brush;

    void draw_shadow(std::size_t nth, const Brush& brush) const;
    void draw_layer(std::size_t nth, Layer layer, const Brush& brush) const;
    void draw_body(std::size_t nth, const Brush& brush, Color color) const;
    void draw_fill(std::size_t nth, const Brush& brush) const;
    void draw_rules(std::size_t nth, const Brush& brush) const;

    const AnimatedText* line_;
    Range<Cluster> clusters_;
    float scale_;
    PageSprites sprites_;
    std::vector<Pose> poses_;
};

}  // namespace katari
