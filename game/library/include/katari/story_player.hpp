#pragma once

#include <filesystem>
#include <string_view>

#include "katari/output.hpp"
#include "katari/values.hpp"

namespace katari {

struct StoryOptions {
    bool scenery = true;   ///< Without it, only the box and the options are drawn, over the host's own picture.
    std::string language;  ///< One that a packed game has been translated into.
    std::uint64_t seed = 0;
};

enum class PointerAction { move, press, release };

/// A story inside another game. Each `now` is in seconds on the host's clock, and never goes back.
/// A fault in play, such as a division by zero, is thrown and stops the story until `start` or `load`. Its variables,
/// and its events up to the fault, can still be read.
class KATARI_API StoryPlayer {
public:
    /// `path` is a story, or the folder `game` of a packed one. Nothing is shown until `start` or `load`.
    explicit StoryPlayer(const std::filesystem::path& path, const StoryOptions& options = {});
    StoryPlayer(StoryPlayer&&) noexcept;
    StoryPlayer& operator=(StoryPlayer&&) noexcept;
    ~StoryPlayer();

    /// Plays from a scene, or with none from the first, with the variables, visits and spent options as they stand.
    void start(double now, std::string_view scene = {});
    /// Moves on to `now`, and fits the stage into `width` by `height` pixels.
    Drawing draw(double now, int width, int height);

    /// Does what Enter does: completes the line, moves on, or takes the option or answer at hand.
    void advance(double now);
    /// `option` counts from 0, over those on offer.
    void pick(std::size_t option, double now);
    /// Passes on the mouse or a finger, in the pixels that `draw` was given.
    void point(PointerAction action, float x, float y, double now);
    /// Makes `text` all that has been typed at a question; `advance` then gives it as the answer.
    void type(std::string_view text, double now);

    Variable get(std::string_view name) const;
    /// The value takes effect from the next step that the story runs. The variable keeps its type.
    void set(std::string_view name, const Variable& value);

    /// False before the start, and during a wait, a card or a transition.
    bool can_save() const;
    /// Gives a save as text, without the `lasting` variables. A save made after the end loads as ended, ready for
    /// another `start`.
    std::string save();
    /// If it throws, nothing has changed.
    void load(std::string_view save, double now);
    /// Whether the last `load` had to resume somewhere else, because the story has been edited since the save.
    bool has_moved() const;

    /// What has happened since the last call, in order.
    std::vector<StoryEvent> take_events();
    Sound sound() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace katari
