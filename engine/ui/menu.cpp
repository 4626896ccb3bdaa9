#include "ui/menu.hpp"

#include <utility>

namespace katari {
namespace {

/// How far a finger travels for each line that it scrolls.
constexpr float drag_step = 44;
/// How far from the scroll bar a press still takes hold of it.
constexpr float track_reach = 14;

float title_size(MenuShape shape, const Theme& theme) {
    switch (shape) {
        case MenuShape::title: return theme.card.size * 1.2F;
        case MenuShape::dialog: return theme.choices.size * 1.1F;
        case MenuShape::list:
        case MenuShape::grid: break;
    }
    return theme.card.size * 0.6F;
}

Label make_title(const MenuPage& page, const Presentation& presentation) {
    const Theme& theme = presentation.theme;
    const bool is_dialog = page.shape == MenuShape::dialog;
    TextBox box = presentation.text_box(title_size(page.shape, theme));
    box.width = theme.stage.size.x - 4 * theme.box.margin.x;
    box.height = theme.stage.size.y * 0.4F;
    box.align = is_dialog ? Align::center : Align::left;
    return {{page.title}, box, presentation, is_dialog ? std::vector<Tag>{} : theme.card.style};
}

}  // namespace

Menu::Menu(MenuPage page, Callback back, std::optional<MenuPlace> place, Presentation presentation, Seconds now)
    : page_(std::move(page)),
      back_(std::move(back)),
      presentation_(std::move(presentation)),
      opened_(now),
      title_(make_title(page_, presentation_)),
      scroller_(page_, place_parts(), presentation_) {
    scroller_.scroll_to(static_cast<std::ptrdiff_t>(place ? place->top : 0));
    if (page_.shape == MenuShape::dialog) {
        const float height = presentation_.theme.stage.size.y;
        const float spare = std::max(0.F, (height - title_.size().y - scroller_.height()) / 2 - title_corner_.y * 1.3F);
        title_corner_.y += spare;
        scroller_.move_down(spare);
    }
    if (place) opened_ = now - state_ease;
    focus_on(static_cast<std::ptrdiff_t>(place ? place->focus : page_.focus), opened_);
}

/// Places the title, the note, the sample and the Back button, and gives the area that is left for the items.
Rect Menu::place_parts() {
    const Theme& theme = presentation_.theme;
    const Vec2 stage = theme.stage.size;
    const Vec2 margin = theme.box.margin;
    const float em = menu_text_size(theme);
    if (page_.sample) sample_.emplace(*page_.sample, presentation_, opened_);
    const float bottom = sample_ ? sample_->top() - theme.choices.gap : stage.y - margin.y * 0.7F;
    const auto below_title = [&](float x, float width, float gap) {
        float y = title_corner_.y + title_.size().y + gap;
        if (!page_.note.empty()) {
            TextBox box = presentation_.text_box(em * 0.85F);
            box.width = stage.x - 2 * x;
            box.height = stage.y * 0.3F;
            note_corner_ = {x, y - gap / 2};
            y += note_.emplace(RichText{page_.note}, box, presentation_).size().y;
        }
        return Rect{x, y, width, bottom - y};
    };
    if (page_.shape == MenuShape::title) {
        title_corner_ = {margin.x * 1.4F, stage.y * 0.16F};
        return below_title(title_corner_.x, std::min(15 * em, stage.x * 0.7F), margin.y * 0.7F);
    }
    if (page_.shape == MenuShape::dialog) {
        title_corner_ = {2 * margin.x, margin.y};
        const float width = std::min(17 * em, stage.x - 2 * margin.x);
        return below_title((stage.x - width) / 2, width, margin.y * 0.5F);
    }
    title_corner_ = {margin.x, margin.y * 0.6F};
    back_button_.emplace(MenuItem{{presentation_.say("Back")}, back_}, Vec2{6 * em, stage.y}, Align::center,
                         presentation_);
    const float overhang = back_button_->bounds().height - title_.size().y;
    back_button_->move_to({stage.x - margin.x - 6 * em, title_corner_.y - overhang / 2});
    return below_title(margin.x, stage.x - 2 * margin.x, theme.choices.gap * 1.2F + std::max(0.F, overhang / 2));
}

const MenuRow* Menu::focused() {
    const auto row = scroller_.rows().find(focus_);
    return row == scroller_.rows().end() ? nullptr : &row->second;
}

std::vector<MenuRow*> Menu::rows() {
    std::vector<MenuRow*> all;
    for (auto& [item, row] : scroller_.rows()) all.push_back(&row);
    if (back_button_) all.push_back(&*back_button_);
    return all;
}

MenuRow* Menu::row_at(Vec2 point) {
    for (MenuRow* row : rows()) {
        if (contains(row->bounds(), point)) return row;
    }
    return nullptr;
}

void Menu::focus_on(std::ptrdiff_t item, Seconds now) {
    if (page_.count == 0) return;
    focus_ = std::clamp<std::ptrdiff_t>(item, 0, static_cast<std::ptrdiff_t>(page_.count) - 1);
    if (focused() == nullptr) prepared_with_.reset();
    scroller_.reveal(focus_);
    for (auto& [each, row] : scroller_.rows()) row.set_focused(each == focus_, now);
}

void Menu::scroll_to(std::ptrdiff_t line, Seconds now) {
    scroller_.scroll_to(line);
    prepared_with_.reset();
    const auto& rows = scroller_.rows();
    if (!rows.empty())
        focus_on(static_cast<std::ptrdiff_t>(std::clamp(focus_, rows.begin()->first, rows.rbegin()->first)), now);
}

Callback Menu::press(MenuAction action, Seconds now) {
    const MenuRow* row = focused();
    if (row == nullptr) return action == MenuAction::accept || action == MenuAction::back ? back_ : Callback();
    const auto move = [&](std::size_t items, bool onwards) {
        const auto count = static_cast<std::ptrdiff_t>(page_.count);
        const auto target = static_cast<std::ptrdiff_t>(onwards ? focus_ + items : focus_ - items);
        const bool wraps = items == 1 && (page_.shape == MenuShape::title || page_.shape == MenuShape::dialog);
        focus_on(wraps ? (target + count) % count : target, now);
    };
    switch (action) {
        case MenuAction::back: return back_;
        case MenuAction::accept: return row->on_activate();
        case MenuAction::up:
        case MenuAction::down: move(scroller_.columns(), action == MenuAction::down); break;
        case MenuAction::page_up:
        case MenuAction::page_down: move(scroller_.rows().size(), action == MenuAction::page_down); break;
        case MenuAction::left:
        case MenuAction::right:
            if (scroller_.columns() == 1) return row->on_adjust(action == MenuAction::left ? -1 : 1);
            move(1, action == MenuAction::right);
            break;
        case MenuAction::scroll_up: scroll_to(static_cast<std::ptrdiff_t>(scroller_.top()) - 1, now); break;
        case MenuAction::scroll_down: scroll_to(static_cast<std::ptrdiff_t>(scroller_.top()) + 1, now); break;
    }
    return {};
}

Callback Menu::point(const PointerInput& pointer, Seconds now) {
    const Vec2 point = viewport_.to_stage(pointer.position);
    if (pointer.kind == PointerInput::Kind::press) {
        press_ = {point, scroller_.top(),
                  !scroller_.track().empty() && contains(scroller_.track().grown(track_reach), point)};
    }
    if (pointer.kind == PointerInput::Kind::release) {
        const std::optional<Press> press = std::exchange(press_, std::nullopt);
        const MenuRow* row = row_at(point);
        return press && !press->has_dragged && row != nullptr && row == row_at(press->point) ? row->on_click(point)
                                                                                             : Callback();
    }
    if (pointer.kind == PointerInput::Kind::leave) return {};
    drag(point, now);
    if (const auto item = scroller_.item_at(point)) focus_on(static_cast<std::ptrdiff_t>(*item), now);
    if (back_button_) back_button_->set_focused(contains(back_button_->bounds(), point), now);
    return {};
}

void Menu::drag(Vec2 point, Seconds now) {
    if (!press_) return;
    const auto lines = static_cast<std::ptrdiff_t>((press_->point.y - point.y) / drag_step);
    press_->has_dragged |= press_->on_track || lines != 0;
    if (press_->on_track) scroller_.drag_handle_to(point.y);
    const auto top = static_cast<std::ptrdiff_t>(press_->on_track ? scroller_.top() : press_->top + lines);
    if (press_->has_dragged) scroll_to(top, now);
}

void Menu::draw(const PaintContext& paint, Frame& frame) {
    if (prepared_with_ != paint.graphics.atlas.generation() || viewport_ != paint.viewport) {
        prepared_with_ = paint.graphics.atlas.generation();
        viewport_ = paint.viewport;
        title_.prepare(paint);
        if (note_) note_->prepare(paint);
        if (sample_) sample_->prepare(paint);
        for (MenuRow* row : rows()) row->prepare(paint);
    }
    const Theme& theme = presentation_.theme;
    const float opacity = ease_out(frame.progress_since(opened_, state_ease));
    frame.add({to_rect(viewport_.stage), faded(theme.card.shade, page_.shape == MenuShape::title ? 0.65F : 1)});
    title_.draw(title_corner_, theme.card.color, opacity, frame);
    if (note_) note_->draw(note_corner_, theme.choices.buttons.accent, opacity, frame);
    for (auto& [item, row] : scroller_.rows()) row.draw(opacity, frame);
    if (back_button_) back_button_->draw(opacity, frame);
    if (sample_) sample_->draw(opacity, frame);
    frame.add({viewport_.to_pixels(scroller_.track()), faded(theme.card.color, 0.15F * opacity)});
    frame.add({viewport_.to_pixels(scroller_.handle()), faded(theme.choices.buttons.accent, opacity)});
}

}  // namespace katari
