#pragma once

#include "input/keyboard.hpp"
#include "sdl/offscreen.hpp"
#include "support/stories.hpp"

namespace katari {

/// A stage on a manual clock, with a keyboard, and a log of what it reports.
class Rehearsal {
public:
    explicit Rehearsal(std::string_view yaml, Preferences preferences = {}, std::span<const ReadMark> stored = {});
    explicit Rehearsal(LoadedStory story, Preferences preferences = {}, std::span<const ReadMark> stored = {});

    /// Runs frames at `rate` for `seconds`.
    void wait(double seconds, double rate = 60);
    /// Each of these is followed by a frame, with no time passing.
    void send(const KeyInput& key);
    void hold(const std::string& key);
    void let_go(const std::string& key);
    void tap(const std::string& key);
    void move_to(Vec2 point);
    void click(Vec2 point);
    void frame();

    /// The text of each line so far.
    Strings lines() const;
    /// Each event but the cues, as a word or two, such as "line Hello" or "mode skip"; then it forgets them.
    Strings take_log();
    std::size_t count_cues(Cue cue) const;
    Bitmap picture();

    const StoryState& state() const { return stage.playthrough().state(); }
    Mode mode() const { return stage.playthrough().mode(); }

    LoadedStory loaded;
    ReadMarks marks;
    Graphics graphics;
    Stage stage;
    Bindings bindings;
    Keyboard keyboard{bindings};
    PixelSize window{1280, 720};
    Seconds now{};
    Seconds deadline{};
    DrawList list;
    std::vector<Event> events;

private:
    std::size_t logged_ = 0;
};

inline constexpr Preferences instant_text{.text_speed = 0};

}  // namespace katari
