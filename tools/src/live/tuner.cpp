#include "live/tuner.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/match.hpp"
#include "base/unicode.hpp"
#include "story/director.hpp"

namespace katari {

Tuner::Tuner(Player& player, std::string markup, std::vector<Slider> sliders, Maker maker)
    : player_(player),
      maker_(std::move(maker)),
      page_(player.game().graphics().store),
      markup_(std::move(markup)),
      caret_(markup_.size()),
      sliders_(std::move(sliders)) {}

void Tuner::apply_changes() {
    if (!std::exchange(changed_, false)) return;
    OpenedStory story = maker_(markup_, tuned_settings(sliders_, ""));
    faults_ = std::move(story.errors);
    try {
        if (story.bundle) player_.replace(story.bundle, {.start = player_.game().bookmark().start});
    } catch (const StoryError& error) {
        faults_ = {error.diagnostic};
    }
    laid_out_for_.reset();
    player_.redraw();
}

bool Tuner::handle(const Input& input) {
    const bool used = match(
        input, [&](const KeyInput& key) { return key.down && handle(key); },
        [&](const PointerInput& pointer) { return handle(pointer); },
        [&](const TextInput& typed) {
            if (typed.composing) return true;
            std::string text = printable(typed.text);
            std::ranges::replace(text, '\n', ' ');
            markup_.insert(caret_, text);
            caret_ += text.size();
            chosen_.reset();
            changed_ = true;
            return true;
        },
        [](const FileInput&) { return false; }, [](WindowInput) { return false; });
    if (used) laid_out_for_.reset();
    return used;
}

bool Tuner::handle(const KeyInput& key) {
    if (key.key == "Return" || key.key == "F11") return false;
    if (key.key == "Escape") player_.game().quit();
    if (key.key == "Down" || key.key == "Tab") move_focus(1);
    if (key.key == "Up") move_focus(-1);
    if (!chosen_) {
        edit(key.key);
        return true;
    }
    const Slider& slider = sliders_[*chosen_];
    if (key.key == "Left" || key.key == "Wheel Down") set_slider(*chosen_, slider.value - slider.step);
    if (key.key == "Right" || key.key == "Wheel Up") set_slider(*chosen_, slider.value + slider.step);
    return true;
}

/// The focus goes round the sliders and then the field.
void Tuner::move_focus(int step) {
    const std::size_t field = sliders_.size();
    const std::size_t places = field + 1;
    const std::size_t next = (chosen_.value_or(field) + places + step) % places;
    chosen_ = next == field ? std::nullopt : std::optional(next);
}

void Tuner::edit(std::string_view key) {
    const std::size_t before = start_of_character(markup_, std::max<std::size_t>(caret_, 1) - 1);
    std::size_t after = caret_;
    if (after < markup_.size()) next_character(markup_, after);
    if (key == "Left") caret_ = before;
    if (key == "Right") caret_ = after;
    if (key == "Home") caret_ = 0;
    if (key == "End") caret_ = markup_.size();
    if (key == "Delete") markup_.erase(caret_, after - caret_);
    if (key == "Backspace") {
        markup_.erase(before, caret_ - before);
        caret_ = before;
    }
    changed_ |= key == "Delete" || key == "Backspace";
}

bool Tuner::handle(const PointerInput& pointer) {
    if (pointer.kind == PointerInput::Kind::release) return std::exchange(dragging_, false);
    if (pointer.kind == PointerInput::Kind::press) {
        const auto slider =
            std::ranges::find_if(tracks_, [&](PixelRect each) { return contains(to_rect(each), pointer.position); });
        dragging_ = slider != tracks_.end();
        if (dragging_) chosen_ = slider - tracks_.begin();
        if (contains(to_rect(field_), pointer.position)) {
            chosen_.reset();
            return true;
        }
    }
    if (!dragging_ || !chosen_ || pointer.kind == PointerInput::Kind::leave) return false;
    const Rect track = to_rect(tracks_[*chosen_]);
    set_slider(*chosen_, std::lerp(sliders_[*chosen_].least, sliders_[*chosen_].most,
                                   double{(pointer.position.x - track.x) / track.width}));
    return true;
}

void Tuner::set_slider(std::size_t slider, double value) {
    const double before = sliders_[slider].value;
    sliders_[slider].set(value);
    changed_ |= sliders_[slider].value != before;
}

Seconds Tuner::draw(PixelSize window, Seconds /*last_frame*/, DrawList& list) {
    if (std::exchange(laid_out_for_, window) != window) lay_out(window);
    list.insert(list.end(), page_.list().begin(), page_.list().end());
    return never;
}

void Tuner::lay_out(PixelSize window) {
    page_.clear(window);
    const int em = page_.em();
    const int width = window.width - 4 * em;
    page_.move_to({2 * em, em, width, window.height});
    write_markup();
    page_.skip(em / 2);
    page_.put(faults_.empty()
                  ? "Type to edit. Arrows or the pointer tune. Enter replays. Esc closes, and prints the theme."
                  : printable(faults_[0].message + ". " + faults_[0].hint),
              0, faults_.empty() ? plain_color::quiet : plain_color::alarm);
    page_.skip(page_.row_height());
    page_.back_with(faded(plain_color::paper, 0.92F));

    // The sliders go in two columns.
    tracks_.clear();
    const int top = page_.row().y + 2 * em;
    const std::size_t half = (sliders_.size() + 1) / 2;
    for (std::size_t nth = 0; nth < sliders_.size(); ++nth) {
        if (nth % half == 0)
            page_.move_to({2 * em + (nth == 0 ? 0 : width / 2 + em), top, width / 2 - em, window.height});
        write_slider(nth);
        if (nth + 1 == half || nth + 1 == sliders_.size()) page_.back_with(faded(plain_color::paper, 0.92F));
    }
}

void Tuner::write_markup() {
    field_ = page_.row();
    const int inset = page_.em() / 2;
    // It scrolls to keep the caret in sight.
    constexpr std::size_t most_bytes_before = 400;
    std::size_t first = start_of_character(markup_, caret_ - std::min(caret_, most_bytes_before));
    const auto caret_x = [&] { return inset + page_.width(printable(markup_.substr(first, caret_ - first))); };
    while (first < caret_ && caret_x() > field_.width - 4 * inset) next_character(markup_, first);
    page_.fill(field_.grown(2), plain_color::card);
    page_.put(printable(markup_.substr(first)), inset, plain_color::bright);
    if (!chosen_) page_.fill({field_.x + caret_x(), field_.y + 2, 2, field_.height - 4}, plain_color::advice);
    page_.skip(page_.row_height());
}

void Tuner::write_slider(std::size_t nth) {
    const Slider& slider = sliders_[nth];
    const PixelRect row = page_.row();
    const Color ink = slider.value != slider.initial ? plain_color::advice
                      : nth == chosen_               ? plain_color::bright
                                                     : plain_color::quiet;
    if (nth == chosen_) page_.fill(row.grown(2), plain_color::card);
    page_.put(slider.label, 0, ink);
    page_.put(to_string(Value(slider.value)), row.width * 2 / 5, ink);
    const PixelRect track = tracks_.emplace_back(
        PixelRect{row.x + row.width * 11 / 20, row.y, row.width * 9 / 20 - page_.em() / 2, row.height});
    const double share = slider.most > slider.least
                             ? std::clamp((slider.value - slider.least) / (slider.most - slider.least), 0.0, 1.0)
                             : 0;
    page_.fill({track.x, track.y + track.height / 2 - 1, track.width, 2}, faded(plain_color::quiet, 0.5F));
    page_.fill({track.x + static_cast<int>(share * track.width) - 3, track.y + 5, 6, track.height - 10}, ink);
    page_.skip(page_.row_height() + 4);
}

}  // namespace katari
