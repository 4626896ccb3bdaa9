#pragma once

#include "game/audio.hpp"
#include "game/clock.hpp"
#include "game/game.hpp"
#include "game/trace.hpp"
#include "sdl/speech.hpp"

namespace katari {

struct PlayerOptions {
    Opening opening;
    std::vector<std::string> settings;  ///< Each is `KEY=VALUE`, for this run only.
    std::optional<std::filesystem::path> trace;
    bool remembers = true;  ///< Whether the player's data is loaded and stored.
    Clock clock;            ///< Started at launch.
};

/// A game in a window, with sound and speech.
class Player {
public:
    /// All that it is given by reference must outlive it. Throws `Error`.
    Player(const Story& story, const Theme& theme, Typesetter& typesetter, const PlayerOptions& options);

    /// Sleeps until there is input or something is due, and then does one frame's work. Gives false
    /// once the player has left. Throws `StoryError`.
    bool step();

    Game& game() { return game_; }

private:
    void handle(WindowInput change);
    void draw_frame(Seconds now);
    void finish_starting();
    void follow_game();
    void pass_on_events(bool frame_is_up);

    Clock clock_;
    std::optional<Trace> trace_;
    PlayerData data_;
    Game game_;
    sdl::Window window_;
    Audio audio_;
    Seconds audio_wait_ = never;
    sdl::Speech speech_;

    std::vector<Input> inputs_;
    DrawList list_;
    Seconds next_frame_{};
    Seconds next_allowed_{};
    std::uint64_t frames_ = 0;
};

}  // namespace katari
