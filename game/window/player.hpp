#pragma once

#include <filesystem>
#include <memory>

#include "app/game.hpp"
#include "image/fitting.hpp"
#include "play/story_assets.hpp"
#include "sdl/speech.hpp"
#include "sdl/video_init.hpp"
#include "sdl/window.hpp"
#include "window/audio.hpp"
#include "window/clock.hpp"
#include "window/overlay.hpp"
#include "window/trace.hpp"

/// A `Game` on a real display, through SDL. `Player` is the main loop: it sleeps until there is input or a deadline,
/// gives the game its input and the time, presents the draw list, and passes the events on to the sound card, speech
/// and the trace. The `katari` command and the desktop and web shells all run it.
namespace katari {

struct PlayerOptions {
    StartOptions start;
    std::vector<std::string> settings;  ///< Each is `KEY=VALUE`, for this run only.
    std::optional<std::filesystem::path> trace;
    bool remembers = true;  ///< Whether the player's data is loaded and stored.
    std::shared_ptr<Storage> storage = std::make_shared<Storage>();
    Clock clock;  ///< Started at launch.
    /// A story that is played from its source needs `load_source_image`, which a packed game's player does not link.
    ImageDecoder decode_image = load_packed_image;
};

class Player {
public:
    /// Throws `Error`.
    Player(std::shared_ptr<const StoryBundle> bundle, PlayerOptions options);
    /// Starts sooner: while SDL connects to the display, another thread calls `open` and paints the first frame.
    Player(const std::function<std::shared_ptr<const StoryBundle>()>& open, PlayerOptions options);

    /// Sleeps until there is input or something is due, and then does one frame's work. Gives false
    /// once the player has left. Throws `StoryError`, after going back to the last thing shown and saving that.
    bool step(Overlay* overlay = nullptr);
    Game& game() { return session_->game; }

    /// Goes on from `bookmark` in another version of the story. If it throws `Error`, the game is as it was.
    void replace(std::shared_ptr<const StoryBundle> bundle, const Bookmark& bookmark);
    /// Reads every image and sound from its file again.
    void forget_files();
    /// For a field of the platform's own, which holds all that has been typed at a question.
    void replace_typed(std::string text);
    /// Makes the next step draw a frame.
    void redraw() { next_frame_ = -never; }
    /// Writes to the trace, if there is one.
    void trace(const Event& event);

private:
    /// All that is replaced when the story is reloaded.
    struct Session {
        Session(std::shared_ptr<const StoryBundle> played, Graphics& graphics, const PlayerOptions& options,
                const Bookmark& bookmark);

        std::shared_ptr<const StoryBundle> bundle;
        PlayerData data;
        Game game;
    };

    /// All that can be made before there is a window.
    struct Preloaded {
        std::unique_ptr<Graphics> graphics;
        std::unique_ptr<Session> session;
        /// Keeps SDL's video open until the window has been made.
        std::unique_ptr<sdl::ParallelVideoInit> display;
    };

    Player(Preloaded early, PlayerOptions&& options);
    static Preloaded preload(std::shared_ptr<const StoryBundle> bundle, const PlayerOptions& options,
                             const Bookmark& bookmark);
    static Preloaded preload_in_parallel(const std::function<std::shared_ptr<const StoryBundle>()>& open,
                                         const PlayerOptions& options);

    bool take_step(Overlay* overlay);
    void handle(const Input& input, Seconds now, Overlay* overlay);
    void draw_frame(Seconds now, Overlay* overlay);
    void finish_starting();
    void follow_game(const Overlay* overlay);
    void follow_speech();
    void pass_on_events(bool frame_is_up);

    PlayerOptions options_;
    Clock& clock_ = options_.clock;
    std::optional<Trace> trace_;
    std::unique_ptr<Graphics> graphics_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Session> retired_;  ///< Freeing it can wait until its successor is on screen.
    sdl::Window window_;
    Audio audio_;
    Seconds audio_wait_ = never;  ///< How long until the sound next needs an update.
    sdl::Speech speech_;
    bool awaits_speech_ = false;  ///< The game has yet to be told that it has ended.

    std::vector<Input> inputs_;
    DrawList list_;
    Seconds next_frame_{};
    Seconds next_allowed_{};  ///< The display could show no frame before this.
    Seconds frame_cost_{};
    std::uint64_t frames_ = 0;
};

}  // namespace katari
