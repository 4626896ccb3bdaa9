#pragma once

#include "base/input.hpp"
#include "ui/label.hpp"
#include "ui/panel.hpp"
#include "ui/text_field.hpp"

namespace katari {

/// A prompt, and a field in which the player types an answer, with or without an input method.
class QuestionBox {
public:
    /// `default_answer` is the answer if nothing is typed.
    QuestionBox(const RichText& prompt, std::string default_answer, Rect area, const Presentation& presentation,
                Seconds now);

    void type(const TextInput& input, Seconds now);
    void press(EditKey key, Seconds now);
    void clear() { typed_ = {}; }
    /// Shows that the answer will not do.
    void refuse(Seconds now) { refused_at_ = now; }

    const std::string& text() const { return typed_.text(); }
    bool is_composing() const { return !composing_.empty(); }
    /// In stage pixels.
    Rect field() const { return field_; }
    Rect button() const { return {field_.right() + style_.gap, field_.y, button_width_, field_.height}; }

    void prepare(const PaintContext& paint);
    void draw(float opacity, Frame& frame);

private:
    bool is_untouched() const { return text().empty() && !is_composing(); }
    void lay_out_entry(Seconds now);

    Presentation presentation_;
    const Theme::Choices& style_;
    std::string default_answer_;
    TextField typed_;
    std::string composing_;
    Seconds edited_at_;
    Seconds refused_at_ = -never;

    Label prompt_;
    Label done_;
    std::optional<Label> entry_;
    float button_width_;
    Rect bounds_;
    Rect field_;
    Panel panel_;
    Panel field_panel_;
    Panel button_panel_;
};

}  // namespace katari
