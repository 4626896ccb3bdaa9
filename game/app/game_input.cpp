// How a game shares input between its stage and its menus.
#include "app/screens.hpp"
#include "base/match.hpp"

namespace katari {

void Game::handle(const Input& input, Seconds now) {
    now_ = now;
    match(
        input, [&](const KeyInput& key) { handle(key); }, [&](const PointerInput& pointer) { handle(pointer); },
        [&](const TextInput& text) {
            if (stage_ && !screens_.is_open()) stage_->type(text, story_time());
        },
        [&](WindowInput change) { handle(change); }, [&](const FileInput& dropped) { import_data(dropped.file); });
    catch_up();
}

void Game::replace_typed(std::string text) {
    if (stage_) stage_->replace_typed(std::move(text), story_time());
}

void Game::handle(const KeyInput& key) {
    if (!keyboard_.is_for_the_game(key, now_)) return;
    if (!screens_.is_open() && stage_) return keyboard_.handle(key, *stage_, story_time());
    if (!key.down) return;
    if (const auto catcher = screens_.key_catcher()) {
        if (key.repeat) return;
        if (!Bindings::is_reserved(key.key)) catcher(key.key);
        return screens_.close();
    }
    const std::optional<Action> action = key.repeat ? std::nullopt : keyboard_.action_of(key);
    if (const auto way = Keyboard::menu_action_of(key)) {
        perform(menu()->steer(*way, now_));
    } else if (action == Action::backlog && screen_name_ == "backlog") {
        screens_.close();
    } else if (action == Action::speak || action == Action::full_screen) {
        perform(*action);
    }
}

void Game::handle(const PointerInput& pointer) {
    if (!screens_.is_open() && stage_) return stage_->point(pointer, story_time());
    if (!screens_.key_catcher()) return perform(menu()->point(pointer, now_));
    if (pointer.kind == PointerInput::Kind::release) screens_.close();
}

void Game::handle(WindowInput change) {
    if (change == WindowInput::focused) {
        keyboard_.gain_focus(now_);
        refresh_progress();
        data_.refresh_marks();
    }
    if (change == WindowInput::unfocused && stage_) keyboard_.lose_focus(*stage_, story_time());
    if (change == WindowInput::closed) {
        if (stage_) stage_->rest(story_time());
        if (save_before_leaving() || std::exchange(was_asked_to_close_, true)) return quit();
        confirm(*this, say("Your place could not be saved."), "Quit anyway", [this] { quit(); });
    }
}

void Game::perform(const Callback& callback) {
    if (!callback) return;
    emit(event::CueSounded{Cue::advance});
    callback();
}

void Game::perform(Action action) {
    const auto toggle = [this](const char* key) {
        const Setting& setting = find_setting(key);
        change_setting(setting, setting.read(data_.settings.settings()) == "true" ? "false" : "true");
    };
    switch (action) {
        case Action::backlog: open(backlog_screen); break;
        case Action::menu: open(pause_screen); break;
        case Action::quick_save: save(quick_slot); break;
        case Action::quick_load: ask_to_load(*this, quick_slot); break;
        case Action::full_screen: toggle("full_screen"); break;
        default:
            toggle("speech");
            tell(data_.settings.settings().speech ? say("Reading aloud") : say("Not reading aloud"));
            if (!stage_ || screens_.is_open()) break;
            if (const auto moment = describe_moment(story_, stage_->playthrough().state())) narrator_.hear(*moment);
    }
}

}  // namespace katari
