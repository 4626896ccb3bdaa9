#pragma once

#include "input/keyboard.hpp"
#include "play/narrator.hpp"
#include "play/start_options.hpp"
#include "play/story_bundle.hpp"
#include "saves/autosave.hpp"
#include "saves/player_data.hpp"
#include "scenery/static_scenery.hpp"
#include "screens/screen_stack.hpp"

namespace katari {

/// Where a game stands, in a form that outlives edits to its story. With only an start, it is about to begin.
struct Bookmark {
    StartOptions start;
    std::string language;
    std::uint64_t games_started = 0;
    std::string save;  ///< Empty at the title screen.
};

/// A story with its menus and its player's data. Like the stage within it, it takes input and a clock,
/// gives draw lists and events, and knows nothing of windows. The story's time stands still in menus.
class Game {
public:
    /// It opens on the title screen, unless `bookmark` holds a place or names a scene, or nothing can be saved. All
    /// that it is given by reference must outlive it. Whatever runs the story may throw `StoryError`.
    Game(const StoryBundle& bundle, Graphics& graphics, PlayerData& data, const Bookmark& bookmark);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void handle(const Input& input, Seconds now);
    void replace_typed(std::string text);
    /// Moves on to `now`, replaces `list` with the picture, and gives the time at which it is next due.
    Seconds draw(Seconds now, PixelSize window, DrawList& list);

    /// The caller reads these after a step, and clears them.
    std::vector<Event>& events() { return events_; }
    Graphics& graphics() { return graphics_; }
    bool is_over() const { return over_; }
    /// Null at the title screen.
    Stage* stage() { return stage_ ? &*stage_ : nullptr; }
    /// Null while the story is being played.
    Menu* menu();

    /// The caption that is up, if one is.
    std::string_view caption() const { return caption_ ? caption_->text(now_) : ""; }

    // What an author's tools do.
    Bookmark bookmark();
    /// Whether the place in the bookmark that it began from has gone from the story.
    bool lost_its_place() const { return lost_its_place_; }
    /// Starts a scene, with the variables as they stand.
    void start_at(Index<Scene> scene);
    /// Goes back to the last thing shown, after a `StoryError`.
    void step_back();

    // What screens read and do.
    const StoryBundle& bundle() const { return bundle_; }
    /// One of the story's languages, or whichever the start asked for.
    const std::string& language() const { return language_; }
    const Translation& translation() const { return translation_; }
    std::string say(Phrase phrase, std::string_view first = {}, std::string_view second = {}) const {
        return phrases_(phrase, first, second);
    }
    const Story& story() const { return story_; }
    const Theme& theme() const { return theme_; }
    FontLibrary& fonts() { return bundle_.typesetter->fonts(); }
    PlayerData& data() { return data_; }
    ScreenStack& screens() { return screens_; }
    void open(MenuPage (*screen)(Game&));
    void tell(std::string notice);
    void emit(Event event);

    void start_new();
    /// False if the slot cannot be loaded; the player is told why, and nothing has changed.
    bool load(const std::string& slot);
    /// With no slot, it is an automatic save.
    void save(const std::optional<std::string>& slot);
    bool can_save();
    bool has_unsaved_progress();
    /// Saves automatically if there is anything to lose, and waits. False if that failed.
    bool save_before_leaving();
    /// Takes in what another copy of the game has stored.
    void refresh_data();
    /// Each tells the player how it went.
    void export_data();
    void import_data(const std::filesystem::path& file);
    void show_title();
    void quit() { over_ = true; }

    void change_setting(const Setting& setting, const std::string& value);
    /// Closes the menus and does something to the stage.
    void resume_with(const std::function<void(Stage&, Seconds)>& callback);

private:
    PlayContext context();
    Memory first_memory() const;
    Seconds story_time() const { return paused_at_.value_or(now_) - time_paused_; }
    void handle(const KeyInput& key);
    void handle(const PointerInput& pointer);
    void handle(WindowInput change);
    void perform(const Callback& callback);
    void perform(Action action);
    void begin(Index<Scene> scene, Memory memory);
    void take_up(const Bookmark& mark);
    void speak(std::string language);
    void restyle();
    void catch_up();
    void follow_stage();
    void follow_menus();
    void settle_decisions();
    void note_saved();
    void hear_of_saves();
    void hear_of_imports();
    void resume(LoadedSave loaded);
    void offer_rest_of_route();
    Bitmap draw_thumbnail();
    void save_automatically();
    void refresh_progress();

    struct Import {
        std::size_t saves = 0;
        std::future<Storage::Failure> kept;
    };

    const StoryBundle& bundle_;
    const Story& story_;
    Graphics& graphics_;
    PlayerData& data_;
    StartOptions start_;
    Theme theme_;
    std::string language_;
    Translation translation_;
    std::map<std::string, Translation> spoken_;  ///< Kept, since each reading of a PO file leaks a little.
    Phrases phrases_;
    Keyboard keyboard_;
    Narrator narrator_;

    std::optional<Stage> stage_;
    std::optional<StaticScenery> still_;
    ScreenStack screens_;
    std::optional<ModeBadge> notice_;
    std::optional<ModeBadge> caption_;

    std::vector<Event> events_;
    std::uint64_t games_started_ = 0;
    bool lost_its_place_ = false;
    std::optional<std::pair<std::uint64_t, std::size_t>> focus_told_;  ///< The stage's revision, and the option.
    std::optional<std::pair<Place, Memory>> saved_;  ///< Where the story stood at the last save or load.
    Autosave autosave_;
    bool saves_are_failing_ = false;
    std::shared_ptr<const UnfinishedRoute> unfinished_;
    std::size_t entries_at_load_ = 0;
    std::deque<Import> imports_;
    std::string screen_name_;
    std::string screen_note_;

    Seconds now_{};
    std::optional<Seconds> paused_at_;
    Seconds time_paused_{};
    PixelSize window_{1280, 720};
    bool was_asked_to_close_ = false;
    bool over_ = false;
};

}  // namespace katari
