#include "stage/choice_menu.hpp"

#include "base/require.hpp"

namespace katari {
namespace {

constexpr std::size_t numbered_options = 9;
constexpr float number_ems = 1.3F;
constexpr float narrowest_ems = 14;
constexpr float smallest_shrink = 0.2F;
constexpr float timer_height = 5;
constexpr Seconds arrival{0.22};
constexpr Seconds stagger{0.04};

}  // namespace

ChoiceMenu::ChoiceMenu(std::span<const OfferedOption> options, Rect area, const Theme::Buttons& look,
                       const Presentation& presentation, Seconds now)
    : style_(presentation.theme.choices), look_(look), motion_(presentation.motion), opened_(now) {
    KATARI_REQUIRE(!options.empty());
    while (true) {
        const auto most_columns = static_cast<std::size_t>(area.width / (narrowest_ems * style_.size * shrink_));
        for (std::size_t columns = 1; columns <= std::clamp<std::size_t>(most_columns, 1, options.size()); ++columns) {
            if (try_layout(options, area, columns, presentation)) return;
        }
        if (shrink_ < smallest_shrink) return;
        shrink_ *= 0.88F;
    }
}

/// Lays the buttons out, and gives whether they fit.
bool ChoiceMenu::try_layout(std::span<const OfferedOption> options, Rect area, std::size_t columns,
                            const Presentation& presentation) {
    const float size = style_.size * shrink_;
    const float gap = style_.gap * shrink_;
    const Vec2 padding = style_.padding * shrink_;
    const auto across = static_cast<float>(columns);
    const float width = std::min(style_.width, (area.width - gap * (across - 1)) / across);
    TextBox box = presentation.text_box(size);
    box.width = std::max(size, width - 2 * padding.x - size * number_ems);

    buttons_.clear();
    const std::size_t rows = (options.size() + columns - 1) / columns;
    Vec2 corner{centre(area).x - (width * across + gap * (across - 1)) / 2, 0};
    float tallest = 0;
    for (std::size_t nth = 0; nth < options.size(); ++nth) {
        if (nth > 0 && nth % rows == 0) corner = {corner.x + width + gap, 0};
        Label text(options[nth].text, box, presentation);
        const Rect bounds{corner.x, corner.y, width, std::max(text.size().y, size * box.line_height) + 2 * padding.y};
        Label number(nth < numbered_options ? std::to_string(nth + 1) : "", size * 0.72F, presentation,
                     {{TagKind::bold}});
        buttons_.push_back({std::move(number), std::move(text), bounds});
        tallest = std::max(tallest, bounds.bottom());
        corner.y = bounds.bottom() + gap;
    }
    // Low in the free space, so that the eye has not far to go from the line.
    for (Button& button : buttons_) button.bounds.y += area.y + std::max(0.F, area.height - tallest) * 0.72F;
    return tallest <= area.height;
}

std::optional<std::size_t> ChoiceMenu::option_at(Vec2 point) const {
    for (std::size_t nth = 0; nth < buttons_.size(); ++nth) {
        if (contains(buttons_[nth].bounds, point)) return nth;
    }
    return std::nullopt;
}

void ChoiceMenu::set_focus(std::optional<std::size_t> nth, Seconds now) {
    KATARI_REQUIRE(!nth || *nth < buttons_.size());
    focus_ = nth;
    for (std::size_t i = 0; i < buttons_.size(); ++i) buttons_[i].focus.aim_at(i == nth ? 1 : 0, now);
}

void ChoiceMenu::set_pressed(std::optional<std::size_t> nth, Seconds now) {
    pressed_ = nth;
    for (std::size_t i = 0; i < buttons_.size(); ++i) buttons_[i].press.aim_at(i == nth ? 1 : 0, now);
}

void ChoiceMenu::prepare(const PaintContext& paint) {
    for (Button& button : buttons_) {
        button.panel.prepare(look_.panel, {button.bounds.width, button.bounds.height}, paint);
        button.focus_panel.prepare(look_.focus_panel, {button.bounds.width, button.bounds.height}, paint);
        button.number.prepare(paint);
        button.text.prepare(paint);
    }
}

void ChoiceMenu::draw(float opacity, Seconds ends, Frame& frame) {
    if (ends != never) {
        const Rect first = buttons_.front().bounds;
        const Rect track{first.x, first.y - style_.gap - timer_height, buttons_.back().bounds.right() - first.x,
                         timer_height};
        const float gone = track.width * frame.progress_since(opened_, ends - opened_);
        frame.add({frame.viewport.to_pixels(track.grown(1)), faded(look_.panel.bottom, opacity)});
        frame.add({frame.viewport.to_pixels(Rect{track.x + gone / 2, track.y, track.width - gone, track.height}),
                   faded(look_.accent, opacity)});
    }
    const float travel = motion_ == Motion::full ? shrink_ : 0;
    const Vec2 padding = style_.padding * shrink_;
    for (std::size_t nth = 0; nth < buttons_.size(); ++nth) {
        Button& button = buttons_[nth];
        const Seconds start = opened_ + stagger * (static_cast<double>(std::min(nth, numbered_options)) - 1);
        const float arrived = ease_out(frame.progress_since(start, arrival));
        const float focus = frame.read(button.focus);
        const float press = frame.read(button.press);
        const float seen = opacity * arrived;

        const Vec2 corner{button.bounds.x, button.bounds.y + travel * (12 * (1 - arrived) + 2 * press)};
        if (focus < 1) button.panel.draw(corner, faded(white, seen), frame);
        button.focus_panel.draw(corner, faded(mix(white, {190, 190, 190}, press), seen * focus), frame);
        button.number.draw(corner + Vec2{padding.x, (button.bounds.height - button.number.size().y) / 2}, look_.accent,
                           seen * std::lerp(0.7F, 1.F, focus), frame);
        button.text.draw(corner + padding + Vec2{style_.size * shrink_ * number_ems + travel * 4 * focus, 0},
                         mix(look_.color, look_.focus_color, focus), seen, frame);
    }
}

}  // namespace katari
