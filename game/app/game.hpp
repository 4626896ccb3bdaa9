#pragma once

#include "input/input_router.hpp"
#include "play/story_runner.hpp"
#include "saves/data_transfer.hpp"
#include "saves/saver.hpp"
#include "screens/game_commands.hpp"
#include "screens/screen_host.hpp"

/// A whole game with no window. Like the stage within it, it takes input and a clock, and gives draw lists and events.
/// Its work is done by five parts: `StoryRunner` runs the story, `Saver` saves and loads it, `ScreenHost` holds the
/// menus, `InputRouter` shares input between the story and the menus, and `Announcer` reports what happens. `Game` owns
/// them, steps them in order, and does whatever takes several of them at once.
namespace katari {

/// Whatever runs the story may throw `StoryError`, after which the caller must `step_back`.
class Game final : public GameCommands {
public:
    /// It opens on the title screen, unless `bookmark` holds a place or names a scene, or nothing can be saved. All but
    /// `bookmark` must outlive it.
    Game(const StoryBundle& bundle, Graphics& graphics, PlayerData& data, const Bookmark& bookmark);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    // What a shell does.
    void handle(const Input& input, Seconds now);
    /// Replaces all that has been typed at a question.
    void replace_typed(std::string text);
    /// Moves on to `now`, replaces `list` with the picture, and gives the time at which it is next due.
    Seconds draw(Seconds now, PixelSize window, DrawList& list);
    /// The caller reads these after a step, and clears them.
    std::vector<Event>& events() { return announcer_.events(); }
    bool is_over() const { return over_; }
    /// Where the player is typing, in real pixels; nothing if they are not.
    std::optional<PixelRect> text_field();
    /// Takes in what another copy of the game has stored.
    void refresh_data();
    /// Goes back to the last thing shown, or else to the title screen.
    void step_back();

    // What an author's tools do.
    Bookmark bookmark();
    /// Whether the place in the bookmark that it began from has gone from the story.
    bool lost_its_place() const { return lost_its_place_; }
    /// Starts a scene, with the variables as they stand.
    void start_at(Index<Scene> scene);

    void open(ScreenId screen) override;
    void show_title() override;
    void quit() override { over_ = true; }
    void start_new() override;
    bool load(const std::string& slot) override;
    void ask_to_load(const std::string& slot) override;
    void go_on_with_saved_route() override;
    void resume_with(const std::function<void(Stage&, Seconds)>& action) override;
    void change_setting(const Setting& setting, const std::string& value) override;
    void export_data() override;
    void import_data(const std::filesystem::path& file) override;

    const Story& story() const { return appearance_.story(); }
    const Appearance& appearance() const { return appearance_; }
    Graphics& graphics() { return graphics_; }
    PlayerData& data() { return data_; }
    Announcer& announcer() { return announcer_; }
    Saver& saver() { return saver_; }
    /// Null at the title screen.
    Stage* stage() { return runner_.stage(); }
    /// Null while the story is being played.
    Menu* menu() { return screens_.menu(); }

private:
    MenuPage make_page(ScreenId screen);
    void handle(WindowInput change);
    void close_window();
    void perform(Action action);
    void toggle_setting(std::string_view key);
    void toggle_read_aloud();
    void reload_settings();
    void restyle();
    void finish_step();
    Seconds voice_left();
    void offer_rest_of_route();
    void pause_story_under_screens();

    Graphics& graphics_;
    PlayerData& data_;
    GameClock clock_;
    Appearance appearance_;
    Announcer announcer_;
    StoryRunner runner_;
    Saver saver_;
    DataTransfer transfer_;
    ScreenHost screens_;
    InputRouter input_;

    bool lost_its_place_ = false;
    bool was_asked_to_close_ = false;  ///< A request to close was refused, because the game could not be saved.
    bool over_ = false;
};

}  // namespace katari
