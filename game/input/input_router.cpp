#include "input/input_router.hpp"

#include "base/require.hpp"

namespace katari {

InputRouter::InputRouter(const Bindings& bindings, const GameClock& clock, StoryRunner& runner, ScreenHost& screens,
                         Announcer& announcer, GameActionHandler perform)
    : keyboard_(bindings),
      clock_(clock),
      runner_(runner),
      screens_(screens),
      announcer_(announcer),
      perform_(std::move(perform)) {
    KATARI_REQUIRE(perform_ != nullptr);
}

/// Null while a screen is open.
Stage* InputRouter::uncovered_stage() {
    return screens_.is_open() ? nullptr : runner_.stage();
}

void InputRouter::route(const KeyInput& key) {
    if (!keyboard_.is_for_the_game(key, clock_.now())) return;
    if (Stage* const stage = uncovered_stage()) {
        keyboard_.handle(key, *stage, clock_.story_time());
    } else if (key.down) {
        route_to_screen(key);
    }
}

void InputRouter::route_to_screen(const KeyInput& key) {
    KATARI_REQUIRE(screens_.is_open());
    if (const ScreenHost::KeyCatcher catcher = screens_.key_catcher()) {
        if (key.repeat) return;
        if (!Bindings::is_reserved(key.key)) catcher(key.key);
        screens_.close();
        return;
    }
    Menu& menu = *screens_.menu();
    const std::optional<Action> action = key.repeat ? std::nullopt : keyboard_.action_of(key);
    if (const std::optional<MenuAction> menu_action = Keyboard::menu_action_of(key)) {
        activate(menu.press(*menu_action, clock_.now()));
    } else if (action == Action::backlog && menu.page().name == "backlog") {
        screens_.close();
    } else if (action == Action::read_aloud || action == Action::full_screen) {
        perform_(*action);
    }
}

void InputRouter::route(const PointerInput& pointer) {
    if (Stage* const stage = uncovered_stage()) {
        stage->point(pointer, clock_.story_time());
        return;
    }
    KATARI_REQUIRE(screens_.is_open());
    if (!screens_.key_catcher()) {
        activate(screens_.menu()->point(pointer, clock_.now()));
    } else if (pointer.kind == PointerInput::Kind::release) {
        screens_.close();
    }
}

void InputRouter::route(const TextInput& text) {
    if (Stage* const stage = uncovered_stage()) stage->type(text, clock_.story_time());
}

void InputRouter::route_stage_request() {
    Stage* const stage = runner_.stage();
    if (stage == nullptr) return;
    if (const std::optional<Action> request = stage->take_request()) perform_(*request);
}

void InputRouter::release_stage() {
    if (Stage* const stage = runner_.stage()) keyboard_.lose_focus(*stage, clock_.story_time());
}

/// `callback` is what a menu has asked to be done, and is empty if that is nothing.
void InputRouter::activate(const Callback& callback) {
    if (!callback) return;
    announcer_.emit(event::CueSounded{Cue::advance});
    callback();
}

}  // namespace katari
