#pragma once

#include <map>

#include "playback/box_layout.hpp"
#include "playback/live_line.hpp"
#include "stage/prompt.hpp"
#include "ui/label.hpp"
#include "ui/panel.hpp"

namespace katari {

/// Draws a box, a page or a bubble: its panel, the name plate, any face, one page of a line and the prompt.
class DialogueBox {
public:
    explicit DialogueBox(const Presentation& presentation);

    /// `line` must stay as it is, and on the same page, until the next call. `speaker` is null for narration.
    void show(const LiveLine& line, const Speaker* speaker, const RichText& name);
    void clear();
    /// `speaker` is where a bubble points. `faces` are for the box, after each number of the line's commands.
    void prepare(Rect speaker, std::vector<const Picture*> faces, const PaintContext& paint);
    void draw(bool prompting, float opacity, Frame& frame);

    const BoxLayout& layout() const { return layout_; }
    /// How far down the stage the page that is up reaches.
    float text_bottom() const;
    std::size_t most_quads() const { return page_ ? page_->most_quads() : 0; }

private:
    void draw_name(Vec2 shift, float opacity, Frame& frame);
    Vec2 plate_size() const;
    std::optional<Vec2> place_bubble(Rect speaker);

    Presentation presentation_;
    const Theme& theme_;
    BoxLayout layout_;
    const LiveLine* line_ = nullptr;
    bool right_to_left_ = false;
    std::optional<Label> name_;
    Color name_color_;

    std::vector<const Picture*> faces_;
    std::map<Layout, Panel> panels_;  ///< One for each layout, so that changing between them paints nothing.
    Panel plate_;
    Prompt prompt_;
    std::optional<TextPainter> page_;
};

}  // namespace katari
