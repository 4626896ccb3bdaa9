#include "stage/question_box.hpp"

#include "base/limits.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr Seconds caret_blink{0.55};
constexpr Seconds refusal{0.8};

TextBox prompt_box(Rect area, const Presentation& presentation) {
    const Theme::Choices& style = presentation.theme.choices;
    TextBox box = presentation.text_box(style.size);
    box.width = std::min(style.width, area.width) - 2 * style.padding.x;
    return box;
}

}  // namespace

QuestionBox::QuestionBox(const RichText& prompt, std::string default_answer, Rect area,
                         const Presentation& presentation, Seconds now)
    : presentation_(presentation),
      style_(presentation.theme.choices),
      default_answer_(std::move(default_answer)),
      prompt_(prompt, prompt_box(area, presentation), presentation),
      done_(presentation.say("OK"), style_.size, presentation),
      button_width_(done_.size().x + 2 * style_.padding.x) {
    const float inner = prompt_box(area, presentation).width;
    const float field_height = done_.size().y + 2 * style_.padding.y;
    const float above = prompt.text.empty() ? style_.padding.x : prompt_.size().y + 3 * style_.padding.y;
    const Vec2 size{inner + 2 * style_.padding.x, above + field_height + style_.padding.x};
    bounds_ = {centre(area).x - size.x / 2, area.y + std::max(0.F, area.height - size.y) * 0.72F, size.x, size.y};
    field_ = {bounds_.x + style_.padding.x, bounds_.y + above, inner - button_width_ - style_.gap, field_height};
    lay_out_entry(now);
}

void QuestionBox::type(const TextInput& input, Seconds now) {
    composing_ = input.composing ? printable(input.text) : "";
    for (const char32_t character : to_utf32(input.composing ? "" : input.text)) {
        // A space that comes first was meant to advance the line before.
        const bool unwanted = is_control(character) || (text().empty() && is_space(character));
        if (!unwanted && count_characters(text()) < limits::answer_characters) typed_.insert(to_utf8(character));
    }
    lay_out_entry(now);
}

void QuestionBox::press(EditKey key, Seconds now) {
    // An input method has these keys while it is composing.
    if (text().empty() || is_composing()) return;
    typed_.press(key, entry_.value().layout());
    lay_out_entry(now);
}

void QuestionBox::lay_out_entry(Seconds now) {
    edited_at_ = now;
    RichText entry{is_untouched() ? default_answer_ : text().substr(0, typed_.caret())};
    entry.append(styled({composing_}, {{TagKind::underline}}));
    entry.text += text().substr(typed_.caret());
    entry_.emplace(entry, presentation_.text_box(style_.size), presentation_);
    if (const float fit = (field_.width - 2 * style_.padding.y) / entry_->size().x; fit < 1) {
        entry_.emplace(entry, presentation_.text_box(style_.size * fit), presentation_);
    }
}

void QuestionBox::prepare(const PaintContext& paint) {
    panel_.prepare(presentation_.theme.box.panel, {bounds_.width, bounds_.height}, paint);
    field_panel_.prepare(style_.buttons.focus_panel, {field_.width, field_.height}, paint);
    button_panel_.prepare(style_.buttons.panel, {button_width_, field_.height}, paint);
    for (Label* label : {&prompt_, &done_, &*entry_}) label->prepare(paint);
}

void QuestionBox::draw(float opacity, Frame& frame) {
    const Theme& theme = presentation_.theme;
    panel_.draw({bounds_.x, bounds_.y}, faded(white, opacity), frame);
    prompt_.draw({field_.x, bounds_.y + 1.8F * style_.padding.y}, theme.text.color, opacity, frame);
    field_panel_.draw({field_.x, field_.y}, faded(white, opacity), frame);
    button_panel_.draw({button().x, button().y}, faded(white, opacity), frame);
    done_.draw(Vec2{button().x, button().y} + style_.padding, style_.buttons.color, opacity, frame);

    const bool untouched = is_untouched();
    const Vec2 corner{field_.x + style_.padding.y * 1.4F, centre(field_).y - entry_->size().y / 2};
    const Color ink = mix(theme.emphasis.color, style_.buttons.focus_color, frame.progress_since(refused_at_, refusal));
    entry_->draw(corner, ink, untouched ? 0.4F * opacity : opacity, frame);

    const double blinks = presentation_.motion == Motion::full ? std::floor((frame.now - edited_at_) / caret_blink) : 0;
    if (presentation_.motion == Motion::full) frame.change_at(edited_at_ + caret_blink * (blinks + 1));
    const float across = untouched ? -3 : caret_position(entry_->layout(), typed_.caret() + composing_.size());
    const Rect caret{corner.x + across, centre(field_).y - style_.size * 0.55F, 2, style_.size * 1.1F};
    if (std::fmod(blinks, 2) == 0) frame.add({frame.viewport.to_pixels(caret), faded(style_.buttons.accent, opacity)});
}

}  // namespace katari
