#include "app/game.hpp"

#include <array>
#include <utility>

#include "base/match.hpp"
#include "base/require.hpp"
#include "screens/screens.hpp"
#include "settings/languages.hpp"

namespace katari {
namespace {

/// How often to look whether a save or an import has finished.
constexpr Seconds storage_polling{0.02};

/// The bookmark's language, or the command line's, or the player's own choice, or one that their system prefers.
std::string first_language(const Story& story, const Settings& settings, const Bookmark& bookmark) {
    if (!bookmark.language.empty()) return bookmark.language;
    std::vector<std::string> wishes = bookmark.start.preferred_languages;
    wishes.insert(wishes.begin(), settings.language);
    return bookmark.start.language.value_or(choose_language(story, wishes));
}

}  // namespace

Game::Game(const StoryBundle& bundle, Graphics& graphics, PlayerData& data, const Bookmark& bookmark)
    : graphics_(graphics),
      data_(data),
      appearance_(bundle, data.settings.settings(), first_language(bundle.story, data.settings.settings(), bookmark),
                  bookmark.start.seed),
      announcer_(appearance_, clock_),
      runner_(appearance_, clock_, graphics, data.marks, data.progress, announcer_, bookmark),
      saver_(appearance_, clock_, graphics, data, runner_, announcer_),
      transfer_(appearance_, data, announcer_),
      screens_(appearance_, clock_),
      input_(data.settings.bindings(), clock_, runner_, screens_, announcer_,
             [this](Action action) { perform(action); }) {
    if (!bookmark.save.empty()) {
        lost_its_place_ = runner_.resume(bookmark) != Nearness::same_place;
        saver_.note_resumed();
    } else if (bookmark.start.scene || !saver_.has_slots()) {
        start_new();
    } else {
        show_title();
    }
    finish_step();
}

// A step: input or a frame, and then whatever follows from it.

void Game::handle(const Input& input, Seconds now) {
    clock_.set(now);
    match(
        input, [&](const KeyInput& key) { input_.route(key); },
        [&](const PointerInput& pointer) { input_.route(pointer); }, [&](const TextInput& text) { input_.route(text); },
        [&](const FileInput& dropped) { import_data(dropped.file); }, [&](WindowInput change) { handle(change); });
    finish_step();
}

Seconds Game::draw(Seconds now, PixelSize window, DrawList& list) {
    clock_.set(now);
    saver_.set_window(window);
    saver_.save_automatically_if_due();
    if (stage() != nullptr && !screens_.is_open()) stage()->update(clock_.story_time());
    finish_step();

    const Theme& theme = appearance_.theme();
    const PaintContext paint{graphics_, Viewport::fit(theme.stage.size, window), theme.stage.pixel_art};
    Frame frame{now, paint.viewport, list};
    if (screens_.is_open()) {
        // A stage clears the atlas itself, between lines.
        if (stage() == nullptr && graphics_.atlas.crowded()) graphics_.atlas.clear();
        list.clear();
        screens_.draw(paint, frame);
    } else if (stage() != nullptr) {
        frame.change_at(clock_.from_story_time(stage()->draw(clock_.story_time(), window, list)));
    }
    announcer_.draw(paint, frame);
    if (announcer_.is_holding_speech()) frame.change_at(now + voice_left());

    const bool is_storing = saver_.is_saving() || transfer_.is_importing();
    frame.change_at(is_storing ? now + storage_polling : std::max(now, saver_.next_automatic_save()));
    return frame.deadline;
}

/// Brings each part up to date with what input or time has just done to the others.
void Game::finish_step() {
    input_.route_stage_request();
    runner_.follow_stage();
    if (stage() != nullptr && !screens_.is_open()) {
        const Playthrough& playthrough = stage()->playthrough();
        const ChoiceMenu* options = stage()->view().menu();
        announcer_.follow_option(playthrough.state(), playthrough.revision(),
                                 options != nullptr ? options->focus() : std::nullopt);
    }
    if (stage() != nullptr && stage()->is_over()) show_title();
    offer_rest_of_route();
    Menu* const top = screens_.menu();
    pause_story_under_screens();
    announcer_.follow_menu(top);
    saver_.report_finished_saves();
    transfer_.report_finished_imports();
    if (auto warnings = data_.take_warnings()) announcer_.notify(std::move(*warnings));
    announcer_.flush(voice_left() > Seconds{});
    if (stage() != nullptr) stage()->set_being_read_aloud(announcer_.is_reading_aloud(), clock_.story_time());
}

/// How long the line's voice will go on playing. A menu does not wait for it.
Seconds Game::voice_left() {
    if (stage() == nullptr || screens_.is_open()) return {};
    return stage()->playthrough().voice_ends() - clock_.story_time();
}

/// After an edit to the story has set a save back to a choice, offers to replay the picks that the player made later.
void Game::offer_rest_of_route() {
    if (!saver_.look_for_rest_of_route()) return;
    screens_.ask(appearance_.phrase("The rest of your saved route is still there."),
                 {{"Go on to where I was", [this] { go_on_with_saved_route(); }}, {"Play on from here"}});
}

void Game::go_on_with_saved_route() {
    screens_.close_all();
    saver_.resume_rest_of_route();
}

/// Pauses the story when the first screen opens, and resumes it when the last one closes.
void Game::pause_story_under_screens() {
    if (screens_.is_open() == clock_.is_story_paused()) return;
    if (!screens_.is_open()) {
        clock_.resume_story();
        screens_.clear_background();
        was_asked_to_close_ = false;
        return;
    }
    clock_.pause_story();
    if (stage() == nullptr) return;
    input_.release_stage();
    stage()->stop_modes(clock_.story_time());
    runner_.follow_stage();
    screens_.set_background(stage()->playthrough().state());
}

// The window and the keys.

void Game::handle(WindowInput change) {
    if (change == WindowInput::focused) {
        input_.gain_focus();
        runner_.refresh_progress();
        data_.refresh_marks();
    } else if (change == WindowInput::unfocused) {
        input_.release_stage();
    } else if (change == WindowInput::closed) {
        close_window();
    }
}

/// If the game cannot be saved it asks first, but a second request is always obeyed.
void Game::close_window() {
    if (stage() != nullptr) stage()->stop_modes(clock_.story_time());
    if (saver_.save_before_leaving() || was_asked_to_close_) {
        quit();
        return;
    }
    was_asked_to_close_ = true;
    screens_.confirm(appearance_.phrase("Your place could not be saved."), "Quit anyway", [this] { quit(); });
}

void Game::perform(Action action) {
    KATARI_REQUIRE(is_game_action(action));
    switch (action) {
        case Action::backlog: open(ScreenId::backlog); break;
        case Action::menu: open(ScreenId::pause); break;
        case Action::quick_save: saver_.save(quick_slot); break;
        case Action::quick_load: ask_to_load(quick_slot); break;
        case Action::full_screen: toggle_setting("full_screen"); break;
        case Action::read_aloud: toggle_read_aloud(); break;
        default: break;
    }
}

void Game::replace_typed(std::string text) {
    if (stage() != nullptr) stage()->replace_typed(std::move(text), clock_.story_time());
}

std::optional<PixelRect> Game::text_field() {
    return stage() != nullptr && !screens_.is_open() ? stage()->text_field() : std::nullopt;
}

// Screens.

void Game::open(ScreenId screen) {
    screens_.open([this, screen] { return make_page(screen); });
}

MenuPage Game::make_page(ScreenId screen) {
    KATARI_REQUIRE(stage() != nullptr || (screen != ScreenId::pause && screen != ScreenId::backlog));
    switch (screen) {
        case ScreenId::title: return title_screen(appearance_, data_, screens_, *this);
        case ScreenId::pause: return pause_screen(appearance_, stage()->playthrough(), saver_, screens_, *this);
        case ScreenId::endings: return endings_screen(appearance_, data_.progress);
        case ScreenId::save: return save_screen(appearance_, data_.slots.value(), saver_, screens_);
        case ScreenId::load: return load_screen(appearance_, data_.slots.value(), *this);
        case ScreenId::backlog: return backlog_screen(appearance_, stage()->history(), announcer_, *this);
        case ScreenId::settings: return settings_screen(appearance_, *this);
        case ScreenId::controls: return controls_screen(appearance_, data_.settings, screens_);
        case ScreenId::data: return data_screen(appearance_, data_.storage(), *this);
    }
    return {};
}

void Game::show_title() {
    runner_.stop();
    screens_.set_background(runner_.title_scenery());
    screens_.close_all();
    open(ScreenId::title);
}

// Starting and resuming the story.

void Game::start_new() {
    screens_.close_all();
    saver_.note_new_playthrough();
    runner_.start_new();
}

void Game::start_at(Index<Scene> scene) {
    screens_.close_all();
    saver_.note_new_playthrough();
    runner_.start_at(scene);
}

bool Game::load(const std::string& slot) {
    if (!saver_.load(slot)) return false;
    screens_.close_all();
    return true;
}

void Game::ask_to_load(const std::string& slot) {
    if (!data_.slots || !data_.slots->has(slot)) {
        announcer_.notify(appearance_.phrase("There is no such save yet"));
    } else if (saver_.has_unsaved_progress()) {
        screens_.confirm(appearance_.phrase("Loading loses what you have played since your last save."), "Load",
                         [this, slot] { load(slot); });
    } else {
        load(slot);
    }
}

void Game::resume_with(const std::function<void(Stage&, Seconds)>& action) {
    if (stage() == nullptr) return;
    screens_.close_all();
    action(*stage(), clock_.story_time());
}

void Game::step_back() {
    if (!runner_.has_history()) {
        show_title();
        return;
    }
    screens_.close_all();
    runner_.step_back();
}

Bookmark Game::bookmark() {
    try {
        if (stage() != nullptr) stage()->settle(clock_.story_time());
    } catch (const StoryError&) {
        step_back();  // The edit that is about to be loaded may have mended the fault.
    }
    return runner_.bookmark();
}

// Settings, and the player's data.

void Game::change_setting(const Setting& setting, const std::string& value) {
    const Settings before = data_.settings.settings();
    data_.settings.change(setting, value);
    const Settings& after = data_.settings.settings();
    screens_.refresh();
    if (setting.key == "language") appearance_.set_language(value);
    if (setting.key == "language" || before.legibility != after.legibility || before.preferences != after.preferences)
        restyle();
}

void Game::toggle_setting(std::string_view key) {
    const Setting& setting = find_setting(key);
    change_setting(setting, setting.read(data_.settings.settings()) == "true" ? "false" : "true");
}

void Game::toggle_read_aloud() {
    toggle_setting("speech");
    const bool is_on = data_.settings.settings().speech;
    announcer_.notify(is_on ? appearance_.phrase("Reading aloud") : appearance_.phrase("Not reading aloud"));
    if (stage() == nullptr || screens_.is_open()) return;
    if (const auto moment = describe_moment(story(), stage()->playthrough().state())) announcer_.read_aloud(*moment);
}

/// Makes again all that depends on the theme, the language or the preferences.
void Game::restyle() {
    runner_.follow_stage();
    appearance_.refresh_theme();
    announcer_.restyle();
    runner_.rebuild_stage();
}

void Game::refresh_data() {
    runner_.refresh_progress();
    data_.refresh_marks();
    screens_.refresh();
}

void Game::export_data() {
    if (saver_.has_unsaved_progress()) saver_.save(std::nullopt);
    transfer_.export_file();
    screens_.refresh();  // The data screen lists the new file.
}

void Game::import_data(const std::filesystem::path& file) {
    const std::optional<PendingImport> pending = transfer_.open(file);
    if (!pending) return;
    const auto merge_keeping = [&](Side lasting) -> Callback {
        return [this, pending = *pending, lasting] {
            transfer_.merge(pending, lasting, [this] {
                refresh_data();
                reload_settings();
            });
        };
    };
    if (!pending->has_other_lasting_values) {
        merge_keeping(Side::theirs)();
        return;
    }
    screens_.ask(
        appearance_.phrase("This file remembers other things about your earlier games. Whose should count?"),
        {{"This device's", merge_keeping(Side::ours)}, {"The file's", merge_keeping(Side::theirs)}, {"Cancel"}});
}

void Game::reload_settings() {
    const std::string language_before = data_.settings.settings().language;
    data_.settings.refresh();
    const std::string& language = data_.settings.settings().language;
    if (language != language_before) appearance_.set_language(choose_language(story(), std::array{language}));
    restyle();
}

}  // namespace katari
