#include "stage/stage.hpp"

#include "base/require.hpp"

namespace katari {
namespace {

/// Presses closer together than this are a player tapping through lines.
constexpr Seconds tapping_interval{0.3};
/// With the pointer already resting where an option appears, a click counts only after this much quiet.
constexpr Seconds time_to_notice{0.8};
constexpr Vec2 off_stage{-1, -1};

std::optional<std::size_t> previous_moment(const Playthrough& playthrough, const History& history) {
    if (playthrough.is_beyond_history()) return history.present();
    return history.present() > 0 ? std::optional(history.present() - 1) : std::nullopt;
}

}  // namespace

Stage::Stage(const PlayContext& context, Graphics& graphics, Index<Scene> scene, Memory memory, Seconds now,
             const Snapshot* earlier)
    : playthrough_(context), view_(context, graphics, playthrough_) {
    playthrough_.begin(scene, std::move(memory), now, earlier);
    events_.reserve(playthrough_.events().capacity());
    follow_playthrough(now);
}

Stage::Stage(const PlayContext& context, Graphics& graphics, Snapshot snapshot, Seconds now)
    : playthrough_(context), view_(context, graphics, playthrough_) {
    events_.reserve(playthrough_.events().capacity());
    resume(std::move(snapshot), now);
}

void Stage::resume(Snapshot snapshot, Seconds now) {
    playthrough_.resume(std::move(snapshot), now);
    follow_playthrough(now);
    view_.set_hidden(false, now);
}

void Stage::step_back(Seconds now) {
    resume(Snapshot(history()), now);
    playthrough_.wait_for_player();
}

void Stage::replay(Seconds now) {
    playthrough_.replay(now);
    follow_playthrough(now);
}

void Stage::press(Action action, Seconds now) {
    if (!is_game_action(action) && view_.is_hidden()) {
        view_.set_hidden(false, now);
        return;
    }
    switch (action) {
        case Action::advance: advance(now); break;
        case Action::fast_forward: playthrough_.hold_fast_forward(true); break;
        case Action::skip: playthrough_.toggle_skip(); break;
        case Action::jump: playthrough_.jump(); break;
        case Action::automatic: playthrough_.toggle_auto(now); break;
        case Action::focus_previous: move_focus(-1, now); break;
        case Action::focus_next: move_focus(1, now); break;
        case Action::erase: edit(EditKey::backspace, now); break;
        case Action::next_line:
            if (view_.menu() == nullptr) playthrough_.advance(now);
            break;
        case Action::roll_back:
        case Action::roll_forward:
        case Action::last_choice: roll(action, now); break;
        case Action::hide_box:
            view_.set_hidden(true, now);
            playthrough_.stop_all_modes();
            break;
        case Action::backlog:
        case Action::menu:
        case Action::quick_save:
        case Action::quick_load:
        case Action::read_aloud:
        case Action::full_screen: request_ = action; break;
    }
    follow_playthrough(now);
}

void Stage::roll(Action action, Seconds now) {
    playthrough_.stop_all_modes();
    const History& past = playthrough_.history();
    if (action == Action::roll_forward) {
        playthrough_.go_to(past.present() + 1, now);
        return;
    }
    const std::optional<std::size_t> target =
        action == Action::last_choice ? playthrough_.last_choice() : previous_moment(playthrough_, past);
    if (target) {
        go_to(*target, now);
    } else {
        view_.notify("You cannot go back that far", now);
    }
}

void Stage::go_to(std::size_t moment, Seconds now) {
    if (!playthrough_.go_to(moment, now)) view_.notify("You cannot go back that far", now);
    follow_playthrough(now);
}

void Stage::stop_modes(Seconds now) {
    playthrough_.stop_all_modes();
    release_all(now);
}

void Stage::settle(Seconds now) {
    // A story may loop through transitions for ever.
    for (int left = 1000; left > 0 && playthrough_.state().moment == Moment::interlude; --left)
        playthrough_.advance(now);
    follow_playthrough(now);
}

void Stage::release(Action action, Seconds now) {
    if (action == Action::fast_forward) playthrough_.hold_fast_forward(false);
    follow_playthrough(now);
}

void Stage::release_all(Seconds now) {
    release_pointer(off_stage, now);
    // An input method that loses the keyboard may never say that it has stopped composing.
    if (view_.question() != nullptr && view_.question()->is_composing()) type({}, now);
    release(Action::fast_forward, now);
}

void Stage::pick(std::size_t nth, Seconds now) {
    const ChoiceMenu* menu = view_.menu();
    if (view_.is_hidden() || menu == nullptr || nth >= menu->size()) return;
    if (nth < playthrough_.state().options.size()) {
        playthrough_.choose(nth, now);
    } else {
        playthrough_.stay_silent(now);  // The button that stands for silence when timers are off.
    }
    follow_playthrough(now);
}

void Stage::type(const TextInput& text, Seconds now) {
    if (QuestionBox* question = view_.question()) question->type(text, now);
    view_.invalidate();
}

void Stage::edit(EditKey key, Seconds now) {
    if (QuestionBox* question = view_.question()) question->press(key, now);
    view_.invalidate();
}

void Stage::replace_typed(std::string text, Seconds now) {
    if (QuestionBox* question = view_.question()) question->clear();
    type({std::move(text)}, now);
}

std::optional<PixelRect> Stage::text_field() {
    const QuestionBox* question = view_.question();
    return question != nullptr ? std::optional(covering_pixels(view_.viewport().to_pixels(question->field())))
                               : std::nullopt;
}

void Stage::submit(Seconds now) {
    KATARI_REQUIRE(view_.question() != nullptr);
    QuestionBox& question = *view_.question();
    // With nothing typed, a press may be the tail of tapping through lines.
    if (question.is_composing() || (!is_deliberate(now, false) && question.text().empty())) return;
    if (!playthrough_.answer(question.text(), now)) question.refuse(now);
}

void Stage::advance(Seconds now) {
    if (view_.question() != nullptr) {
        submit(now);
        return;
    }
    const bool deliberate = is_deliberate(now, true);
    const ChoiceMenu* menu = view_.menu();
    const Moment moment = playthrough_.state().moment;
    if (menu != nullptr && menu->focus() && deliberate) {
        pick(menu->focus().value_or(0), now);
    } else if (moment == Moment::end) {
        over_ = deliberate && view_.card()->has_settled(now);
    } else if (menu == nullptr || deliberate || !playthrough_.prompting()) {
        // Tapping completes a line that can be interrupted, but does not pass it.
        playthrough_.advance(now);
    }
}

/// Whether a press is meant for the options or the question, and is not the tail of tapping through lines.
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
        case PointerInput::Kind::leave: hover(off_stage, now); break;
        case PointerInput::Kind::press: press_pointer(point, now); break;
        case PointerInput::Kind::release: release_pointer(point, now); break;
    }
    follow_playthrough(now);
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
    const bool has_controls = !view_.is_hidden() && view_.card() == nullptr;
    control_held_ = has_controls ? view_.controls().action_at(point) : std::nullopt;
    if (control_held_) {
        view_.controls().set_pressed(control_held_, now);
        press(*control_held_, now);
    } else if (const QuestionBox* question = view_.question(); question != nullptr && !view_.is_hidden()) {
        if (contains(question->button(), point)) submit(now);
    } else if (const auto over = menu != nullptr && !view_.is_hidden() ? menu->option_at(point) : std::nullopt; !over) {
        if (menu != nullptr) menu->set_focus(std::nullopt, now);
        press(Action::advance, now);
    } else if (is_deliberate(now, over == menu->focus())) {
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
    follow_playthrough(now);
}

Seconds Stage::draw(Seconds now, PixelSize window, DrawList& list) {
    return std::min(view_.draw(now, window, list), playthrough_.deadline());
}

std::vector<Event>& Stage::events_until_fault() {
    append(events_, std::exchange(playthrough_.events(), {}));
    return events_;
}

/// Takes over the play-through's events, and brings the view up to date.
void Stage::follow_playthrough(Seconds now) {
    for (Event& event : playthrough_.events()) {
        if (const auto* change = std::get_if<event::ModeChanged>(&event)) view_.show_mode(*change, now);
        if (std::holds_alternative<event::Choice>(event) || std::holds_alternative<event::Question>(event))
            menu_opened_ = now;
        events_.push_back(std::move(event));
    }
    playthrough_.events().clear();
    view_.follow(now);
}

}  // namespace katari
