#include "stage/end_card.hpp"

namespace katari {
namespace {

constexpr Seconds fade{0.7};

TextBox centred(float size, const Presentation& presentation) {
    TextBox box = presentation.text_box(size);
    box.width = presentation.theme.stage.size.x;
    box.align = Align::center;
    return box;
}

}  // namespace

EndCard::EndCard(const std::optional<std::string>& ending, const Presentation& presentation, Seconds now)
    : theme_(presentation.theme),
      since_(now),
      title_({"The End"}, centred(theme_.text.size * 2, presentation), presentation),
      name_({ending.value_or("")}, centred(theme_.text.size, presentation), presentation),
      hint_({"Press Enter or click to close"}, centred(theme_.controls.size * 1.1F, presentation), presentation) {}

bool EndCard::has_settled(Seconds now) const {
    return now >= since_ + fade;
}

void EndCard::prepare(const Easel& easel) {
    for (Label* label : {&title_, &name_, &hint_}) label->prepare(easel);
}

void EndCard::draw(Frame& frame) {
    const float opacity = ease_out(frame.progress_since(since_, fade));
    frame.add({to_rect(frame.viewport.stage), faded(theme_.box.panel.bottom, 0.8F * opacity)});
    const float top = (theme_.stage.size.y - title_.size().y - name_.size().y) / 2;
    title_.draw({0, top}, theme_.text.color, opacity, frame);
    name_.draw({0, top + title_.size().y}, theme_.controls.active_color, opacity, frame);
    hint_.draw({0, theme_.stage.size.y - 2 * theme_.box.margin.y}, theme_.controls.color,
               frame.progress_since(since_ + fade, fade), frame);
}

}  // namespace katari
