#pragma once

#include "game/audio.hpp"
#include "game/clock.hpp"
#include "game/keyboard.hpp"
#include "game/opening.hpp"
#include "game/progress.hpp"
#include "game/read_mark_file.hpp"
#include "game/settings.hpp"
#include "game/trace.hpp"

namespace katari {

struct PlayerOptions {
    Opening opening;
    Settings settings;
    std::optional<std::filesystem::path> trace;
    bool remembers = true;  ///< Whether read marks are loaded and stored.
    Clock clock;            ///< Started at launch.
};

/// A story in a window, with sound and a keyboard.
class Player {
public:
    /// All that it is given by reference must outlive it. Throws `Error`.
    Player(const Story& story, const Theme& theme, Typesetter& typesetter, const PlayerOptions& options);

    /// Sleeps until there is input or something is due, and then does one frame's work. Gives false
    /// once the player has left. Throws `StoryError`.
    bool step();

private:
    void handle(const Input& input, Seconds now);
    void handle(WindowInput change, Seconds now);
    void draw_frame(Seconds now);
    void pass_on_events(bool frame_is_up);
    void store_marks();

    Settings settings_;
    Clock clock_;
    std::optional<Trace> trace_;
    std::optional<std::filesystem::path> folder_;
    Progress progress_;
    std::optional<ReadMarkFile> mark_file_;
    ReadMarks marks_;
    Graphics graphics_;
    std::optional<Stage> stage_;
    std::optional<sdl::Window> window_;
    Audio audio_;
    Seconds audio_wait_ = never;
    Keyboard keyboard_;

    std::vector<Input> inputs_;
    DrawList list_;
    Seconds next_frame_{};
    Seconds next_allowed_{};
    std::uint64_t frames_ = 0;
    bool closed_ = false;
};

}  // namespace katari
