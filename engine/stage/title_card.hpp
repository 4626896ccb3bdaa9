#pragma once

#include "ui/label.hpp"

namespace katari {

/// Large words in the middle of a shaded stage: a chapter's title, or the end.
class TitleCard {
public:
    /// It fades in from `since`, and out again by `until`.
    TitleCard(RichText text, const Presentation& presentation, Seconds since, Seconds until);

    /// Whether it has been up long enough to have been seen.
    bool has_settled(Seconds now) const { return now >= since_ + fade_; }

    void prepare(const PaintContext& paint) { label_.prepare(paint); }
    void draw(Frame& frame);

private:
    const Theme& theme_;
    Seconds since_;
    Seconds until_;
    Seconds fade_;
    Label label_;
};

TextBox card_box(const Presentation& presentation);

/// "The End", and below it the ending's name, if it has one.
RichText end_card_text(const std::string& ending, const Presentation& presentation);

}  // namespace katari
