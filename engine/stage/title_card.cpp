#include "stage/title_card.hpp"

namespace katari {
namespace {

constexpr Seconds longest_card_fade{0.6};

}  // namespace

TextBox card_box(const Presentation& presentation) {
    TextBox box = presentation.text_box(presentation.theme.card.size);
    box.width = presentation.theme.stage.size.x - 2 * presentation.theme.box.margin.x;
    box.align = Align::center;
    return box;
}

TitleCard::TitleCard(RichText text, const Presentation& presentation, Seconds since, Seconds until)
    : theme_(presentation.theme),
      since_(since),
      until_(until),
      fade_(std::min(longest_card_fade, (until - since) / 3)),
      label_(std::move(text), card_box(presentation), presentation, theme_.card.style) {}

void TitleCard::draw(Frame& frame) {
    const float opacity =
        ease_out(frame.progress_since(since_, fade_)) * (1 - frame.progress_since(until_ - fade_, fade_));
    frame.add({to_rect(frame.viewport.stage), faded(theme_.card.shade, opacity)});
    label_.draw({theme_.box.margin.x, (theme_.stage.size.y - label_.size().y) / 2}, theme_.card.color, opacity, frame);
}

RichText end_card_text(const std::string& ending, const Presentation& presentation) {
    RichText text{presentation.say("The End")};
    if (!ending.empty())
        text.append(styled({"\n" + ending}, {{TagKind::color, 0, {presentation.theme.controls.active_color}},
                                             {TagKind::size, 0, {0.0, 0.5}}}));
    return text;
}

}  // namespace katari
