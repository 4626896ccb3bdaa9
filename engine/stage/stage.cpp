#include "stage/stage.hpp"

namespace katari {
namespace {

/// Presses closer together than this are a player tapping through lines.
constexpr Seconds tapping_interval{0.3};
/// With the pointer already resting where an option appears, a click counts only after this much quiet.
constexpr Seconds time_to_notice{0.8};

}  // namespace

Stage::Stage(const Story& story, StoryState state, const Presentation& presentation, SkipPolicy skip, ReadMarks& marks,
             Graphics& graphics, Seconds now)
    : playthrough_(story, std::move(state), presentation, skip, marks, now),
      view_(story, playthrough_, presentation, graphics) {
    events_.reserve(playthrough_.events().capacity());
    catch_up(now);
}

void Stage::press(Action action, Seconds now) {
    if (action == Action::full_screen) {
        full_screen_requested_ = true;
        return;
    }
    if (view_.is_hidden()) return view_.set_hidden(false, now);
    switch (action) {
        case Action::advance: advance(now); break;
        case Action::fast_forward: playthrough_.hold_fast_forward(true); break;
        case Action::skip: playthrough_.toggle_skip(); break;
        case Action::jump: playthrough_.jump(); break;
        case Action::automatic: playthrough_.toggle_auto(now); break;
        case Action::focus_previous: move_focus(-1, now); break;
        case Action::focus_next: move_focus(1, now); break;
        case Action::hide_box: view_.set_hidden(true, now); [[fallthrough]];
        default: playthrough_.calm();
    }
    catch_up(now);
}

void Stage::release(Action action, Seconds now) {
    if (action == Action::fast_forward) playthrough_.hold_fast_forward(false);
    catch_up(now);
}

void Stage::release_all(Seconds now) {
    release_pointer({-1, -1}, now);
    release(Action::fast_forward, now);
}

void Stage::pick(std::size_t nth, Seconds now) {
    if (!view_.is_hidden()) playthrough_.choose(nth, now);
    catch_up(now);
}

void Stage::advance(Seconds now) {
    const bool deliberate = is_deliberate(now, true);
    if (const ChoiceMenu* menu = view_.menu()) {
        if (const auto nth = menu->focus(); nth && deliberate) pick(*nth, now);
    } else if (const EndCard* card = view_.end_card()) {
        over_ = deliberate && card->has_settled(now);
    } else {
        playthrough_.advance(now);
    }
}

/// `aimed` is whether the player has done something since the options appeared to single one out.
bool Stage::is_deliberate(Seconds now, bool aimed) {
    const Seconds last = std::exchange(last_tap_, now);
    return aimed ? now - last >= tapping_interval : now - std::max(last, menu_opened_) >= time_to_notice;
}

void Stage::move_focus(int step, Seconds now) {
    const ChoiceMenu* menu = view_.menu();
    if (menu == nullptr) return;
    const std::size_t count = menu->size();
    focus((menu->focus().value_or(step > 0 ? count - 1 : 0) + count + step) % count, now);
    last_tap_ = -never;  // An arrow key shows that the player has seen the choice.
}

void Stage::focus(std::optional<std::size_t> nth, Seconds now) {
    if (nth && nth != view_.menu()->focus()) events_.emplace_back(event::CueSounded{Cue::focus});
    view_.menu()->set_focus(nth, now);
}

void Stage::point(const PointerInput& pointer, Seconds now) {
    const Vec2 point = view_.viewport().to_stage(pointer.position);
    switch (pointer.kind) {
        case PointerInput::Kind::move: hover(point, now); break;
        case PointerInput::Kind::leave: hover({-1, -1}, now); break;
        case PointerInput::Kind::press: press_pointer(point, now); break;
        case PointerInput::Kind::release: release_pointer(point, now); break;
    }
    catch_up(now);
}

void Stage::hover(Vec2 point, Seconds now) {
    const std::optional<Vec2> from = std::exchange(pointer_, point);
    view_.controls().set_hovered(view_.controls().action_at(point), now);
    const ChoiceMenu* menu = view_.menu();
    if (menu == nullptr || view_.is_hidden()) return;
    // A hand that only trembles on an option has not aimed at it.
    const auto over = menu->option_at(point);
    const bool crossed = over != (from ? menu->option_at(*from) : std::nullopt);
    if (crossed || (over && now - std::max(last_tap_, menu_opened_) >= time_to_notice)) focus(over, now);
}

void Stage::press_pointer(Vec2 point, Seconds now) {
    ChoiceMenu* menu = view_.menu();
    const bool has_controls = !view_.is_hidden() && view_.end_card() == nullptr;
    control_held_ = has_controls ? view_.controls().action_at(point) : std::nullopt;
    if (control_held_) {
        view_.controls().set_pressed(control_held_, now);
        press(*control_held_, now);
    } else if (menu == nullptr || view_.is_hidden()) {
        press(Action::advance, now);
    } else if (const auto over = menu->option_at(point); is_deliberate(now, over == menu->focus()) && over) {
        menu->set_focus(over, now);
        menu->set_pressed(over, now);
    }
}

void Stage::release_pointer(Vec2 point, Seconds now) {
    view_.controls().set_pressed(std::nullopt, now);
    if (const auto control = std::exchange(control_held_, std::nullopt)) release(*control, now);
    ChoiceMenu* menu = view_.menu();
    if (menu == nullptr) return;
    const auto pressed = menu->pressed();
    menu->set_pressed(std::nullopt, now);
    if (pressed && pressed == menu->option_at(point)) pick(*pressed, now);
}

void Stage::update(Seconds now) {
    playthrough_.update(now);
    catch_up(now);
}

Seconds Stage::draw(Seconds now, PixelSize window, DrawList& list) {
    return std::min(view_.draw(now, window, list), playthrough_.deadline());
}

void Stage::catch_up(Seconds now) {
    for (Event& event : playthrough_.events()) {
        if (const auto* change = std::get_if<event::ModeChanged>(&event)) view_.show_mode(*change, now);
        if (std::holds_alternative<event::Choice>(event)) menu_opened_ = now;
        events_.push_back(std::move(event));
    }
    playthrough_.events().clear();
    view_.follow(now);
}

}  // namespace katari
