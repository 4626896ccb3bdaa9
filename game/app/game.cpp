#include "app/game.hpp"

#include "app/screens.hpp"
#include "play/story_assets.hpp"
#include "save/save.hpp"
#include "settings/languages.hpp"
#include "settings/legible_theme.hpp"

namespace katari {
namespace {

constexpr Seconds save_polling{0.02};

/// The first backdrop and props that the story rests on, without its people.
StoryState title_scenery(const Story& story, Memory memory) {
    StoryState state;
    try {
        Director(story, state).begin(story.start, std::move(memory));
    } catch (const StoryError&) {
        state.options.clear();  // It is reported if a game is started.
    }
    state.scenery.figures.erase_if([](const Figure& figure) { return figure.speaker.has_value(); });
    return state;
}

}  // namespace

Game::Game(const StoryBundle& bundle, Graphics& graphics, PlayerData& data, const Bookmark& bookmark)
    : bundle_(bundle),
      story_(bundle.story),
      graphics_(graphics),
      data_(data),
      start_(bookmark.start),
      keyboard_(data.settings.bindings()),
      narrator_(story_, translation_, data.settings.settings()),
      games_started_(bookmark.games_started) {
    std::vector<std::string> wishes = start_.preferred_languages;
    wishes.insert(wishes.begin(), data.settings.settings().language);
    speak(!bookmark.language.empty() ? bookmark.language : start_.language.value_or(choose_language(story_, wishes)));
    restyle();
    for (const std::string& assignment : start_.assignments)
        data_.progress.leave_unstored(
            find_name(story_.scope.variables, split_assignment(assignment, "--set").key, "variable"));
    if (!bookmark.save.empty()) {
        take_up(bookmark);
    } else {
        start_.scene || !data_.slots ? start_new() : show_title();
    }
    catch_up();
}

PlayContext Game::context() {
    return {story_,
            theme_,
            *bundle_.typesetter,
            data_.marks,
            sound_files(story_),
            data_.settings.settings().preferences,
            start_.seed,
            translation_};
}

void Game::speak(std::string language) {
    const std::string& tag = language == original_language ? story_.language : language;
    if (bundle_.translate && !spoken_.contains(tag)) spoken_[tag] = bundle_.translate(bundle_, tag);
    translation_ = spoken_[tag];
    phrases_ = translation_.phrases(story_);
    language_ = std::move(language);
}

Memory Game::first_memory() const {
    Memory memory = fresh_memory(story_.scope, start_.seed + games_started_);
    data_.progress.recall(memory);
    return start_memory(story_, start_, std::move(memory));
}

void Game::start_new() {
    refresh_progress();
    begin(start_scene(story_, start_), first_memory());
    start_.scene.reset();
    ++games_started_;
}

void Game::begin(Index<Scene> scene, Memory memory) {
    screens_.close_all();
    unfinished_.reset();
    autosave_.restart();
    if (data_.slots) data_.slots->move_to_next_automatic_slot();
    saved_.reset();
    stage_.emplace(context(), graphics_, scene, std::move(memory), story_time());
}

void Game::show_title() {
    stage_.reset();
    still_.emplace(story_, theme_).show(title_scenery(story_, first_memory()));
    screens_.close_all();
    open(title_screen);
}

void Game::open(MenuPage (*screen)(Game&)) {
    screens_.open([this, screen] { return screen(*this); });
}

void Game::change_setting(const Setting& setting, const std::string& value) {
    const Settings before = data_.settings.settings();
    data_.settings.change(setting, value);
    const Settings& after = data_.settings.settings();
    screens_.refresh();
    if (setting.key == "language") speak(value);
    if (setting.key == "language" || before.legibility != after.legibility || before.preferences != after.preferences)
        restyle();
}

/// All that refers to the theme or the language is made again.
void Game::restyle() {
    follow_stage();
    theme_ = make_legible(bundle_.theme, data_.settings.settings().legibility);
    notice_.emplace(context().presentation(), 0.5F);
    caption_.emplace(context().presentation(), 1);
    if (!stage_) return;
    Snapshot snapshot = stage_->snapshot();
    if (snapshot.state.translation != translation_) snapshot = translated(story_, std::move(snapshot), translation_);
    const QuestionBox* question = stage_->view().question();
    std::string typed = question != nullptr ? question->text() : "";
    stage_.emplace(context(), graphics_, std::move(snapshot), story_time()).events().clear();
    replace_typed(std::move(typed));
}

void Game::resume_with(const std::function<void(Stage&, Seconds)>& callback) {
    if (!stage_) return;
    screens_.close_all();
    callback(*stage_, story_time());
}

void Game::tell(std::string notice) {
    if (notice_) notice_->tell(notice, now_);
    emit(event::Notice{std::move(notice)});
}

Menu* Game::menu() {
    return screens_.is_open() ? &screens_.menu([this] { return context().presentation(); }, now_) : nullptr;
}

void Game::emit(Event event) {
    narrator_.hear(event);
    events_.push_back(std::move(event));
}

void Game::catch_up() {
    if (const auto request = stage_ ? stage_->take_request() : std::nullopt) perform(*request);
    follow_stage();
    if (stage_ && stage_->is_over()) show_title();
    offer_rest_of_route();
    follow_menus();
    hear_of_saves();
    hear_of_imports();
    if (auto news = data_.take_warnings()) tell(std::move(*news));
    if (auto caption = narrator_.take_caption(); caption && caption_) caption_->tell(std::move(*caption), now_);
    if (auto words = narrator_.take_speech()) events_.emplace_back(event::Speech{std::move(*words)});
}

void Game::follow_stage() {
    if (!stage_) return;
    for (Event& event : stage_->events()) {
        emit(std::move(event));
    }
    stage_->events().clear();
    const StoryState& state = stage_->playthrough().state();
    data_.progress.note(state);
    narrator_.follow(state.scenery);
    if (screens_.is_open()) return;
    const auto focus = stage_->view().menu() != nullptr ? stage_->view().menu()->focus() : std::nullopt;
    const std::pair told(stage_->playthrough().revision(), focus.value_or(state.options.size()));
    if (std::exchange(focus_told_, told) != told)
        narrator_.focus_on(told.second < state.options.size() ? state.options[told.second].text.plain() : "");
}

void Game::follow_menus() {
    Menu* const top = menu();
    if (top != nullptr && !paused_at_) {
        paused_at_ = now_;
        if (stage_) {
            keyboard_.lose_focus(*stage_, story_time());
            stage_->rest(story_time());
            follow_stage();
            still_.emplace(story_, theme_).show(stage_->playthrough().state());
        }
    } else if (top == nullptr && paused_at_) {
        time_paused_ += now_ - *paused_at_;
        paused_at_.reset();
        was_asked_to_close_ = false;
        still_.reset();
    }
    if (const std::string_view name = top != nullptr ? std::string_view(top->page().name) : ""; name != screen_name_) {
        emit(event::Screen{screen_name_ = name});
        if (top != nullptr) narrator_.say(top->page().title);
    }
    if (const std::string_view note = top != nullptr ? std::string_view(top->page().note) : ""; note != screen_note_) {
        screen_note_ = note;
        if (!note.empty()) emit(event::Notice{screen_note_});
    }
    if (top != nullptr && top->focused() != nullptr && data_.settings.settings().speech)
        narrator_.focus_on(top->focused()->item().spoken());
}

Seconds Game::draw(Seconds now, PixelSize window, DrawList& list) {
    now_ = now;
    window_ = window;
    save_automatically();
    if (stage_ && !screens_.is_open()) stage_->update(story_time());
    catch_up();

    const PaintContext paint{graphics_, Viewport::fit(theme_.stage.size, window), theme_.stage.pixel_art};
    Frame frame{now, paint.viewport, list};
    if (Menu* const top = menu()) {
        if (!stage_ && graphics_.atlas.crowded()) graphics_.atlas.clear();
        list.clear();
        if (still_) still_->draw(paint, frame);
        top->draw(paint, frame);
        draw_letterbox(frame);
    } else if (stage_) {
        frame.change_at(stage_->draw(story_time(), window, list) + time_paused_);
    }
    for (std::optional<ModeBadge>* badge : {&caption_, &notice_}) {
        if (*badge) (*badge)->draw(paint, frame);
    }
    const bool is_saving = (data_.slots && data_.slots->is_saving()) || !imports_.empty();
    if (is_saving) frame.change_at(now + save_polling);
    if (!is_saving && stage_ && data_.slots) frame.change_at(std::max(now, autosave_.due(*stage_)));
    return frame.deadline;
}

}  // namespace katari
