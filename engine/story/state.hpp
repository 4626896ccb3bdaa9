#pragma once

#include "base/counter.hpp"
#include "story/story.hpp"
#include "story/translation.hpp"

/// The state of a play-through, split by how long each part lives:
///
/// - `SavedState` is all that the story has decided. Saves hold it, and save/state_fields.hpp lists its fields.
/// - `StoryState` adds what is on screen. The director derives that from the rest, so it is never saved.
/// - The player's profile outlives the play-through: the translation, the `lasting` variables, the endings found and
///   the read marks. A state carries the first two along, and rolling back or loading leaves them as they are.
///
/// Copies share whatever has not changed, so a history of states costs only its differences.
namespace katari {

/// A line with its values put in.
struct SpokenLine {
    Place place;
    std::optional<Index<Speaker>> speaker;
    RichText name;
    RichText text;    ///< With whatever `[join]`, or a page, has kept from earlier lines.
    ByteIndex fresh;  ///< Where this line's own part of `text` starts.
    Layout layout = Layout::box;
    /// Which of its branches it shows, the same in every language. It is 0 for a line that has none.
    std::uint64_t variant = 0;
    bool continues = false;  ///< It has `[join]`, and goes on from the line that was up.

    /// This line's own words.
    std::string plain() const { return RichText{text.text.substr(fresh)}.plain(); }

    bool operator==(const SpokenLine&) const = default;
};

struct OfferedOption {
    std::size_t index = 0;  ///< Among all of its choice's options.
    RichText text;

    bool operator==(const OfferedOption&) const = default;
};

/// A step that takes time: a transition, a camera move, a card or a wait.
struct Interlude {
    Seconds length{};
    Scenery before;

    bool operator==(const Interlude&) const = default;
};

/// A scene that is waiting for the one it called to return.
struct CallFrame {
    Place call;  ///< Always a `Call` step.

    bool operator==(const CallFrame&) const = default;
};

struct SavedState {
    Moment moment = Moment::line;
    Place place;
    SharedList<CallFrame> calls;  ///< From the outermost.
    Memory memory;
    std::uint64_t seed = 0;
    Counter spent_options;  ///< The `once` options taken, by identity.
    Counter times_shown;    ///< By identity, for lines and options whose text varies.
    /// The changes to `lasting` variables that were made and then rolled back, by `Set::lasting_key`. They still
    /// hold, so reading on passes over them.
    Counter lasting_ahead;
    std::uint32_t rollback_stops = 0;  ///< How many `rollback: stop` steps have run.
    Scenery scenery;
    std::optional<Place> line_kept;    ///< The line that stays up during a choice or a question.
    bool page_is_open = false;         ///< Whether the next line on a page goes below the last.
    std::uint32_t stop = 0;            ///< Which of the line's pages and waits the player has reached.
    std::uint32_t commands_given = 0;  ///< How many of the line's commands have taken effect.
    std::optional<std::string> ending;

    bool operator==(const SavedState&) const = default;
};

/// A `SavedState` with the text that is on screen. It always rests on a moment that the player can see.
struct StoryState : SavedState {
    StoryState() = default;
    explicit StoryState(Translation language, SavedState saved = {})
        : SavedState(std::move(saved)), translation(std::move(language)) {}

    std::optional<SpokenLine> line;      ///< The last one, which stays up during a choice.
    std::vector<OfferedOption> options;  ///< Of a choice, or a line's interruptions.
    RichText caption;                    ///< Of a question or a card.
    Interlude interlude;

    Translation translation;

    bool operator==(const StoryState&) const = default;
};

/// A state at the start of `story`, before any step has run.
SavedState blank_state(const Story& story);

/// How many of the line's `[event]` tags have been given.
std::size_t events_given(const StoryState& state);

/// Gives `memory` the values that the `lasting` variables have in `from`.
void copy_lasting(const Story& story, const Memory& from, Memory& memory);

}  // namespace katari
