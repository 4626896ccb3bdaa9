#pragma once

#include <map>

#include "story/story.hpp"
#include "story/translation.hpp"

namespace katari {

/// A line with its values put in.
struct SpokenLine {
    Place place;
    std::optional<Index<Speaker>> speaker;
    RichText name;
    RichText text;    ///< With whatever `[join]`, or a page, has kept from earlier lines.
    ByteIndex fresh;  ///< Where this line's own part of `text` starts.
    Layout layout = Layout::box;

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

/// What a play-through is waiting on.
enum class Moment : std::uint8_t { line, choice, question, interlude, end };

/// The whole of a play-through, as one value. To copy it is to save the game; to assign it is to load.
/// It always rests on a moment that the player can see. Showing that moment changes nothing but what is
/// derived from the rest, so a save can leave the text out, and have it shown again from an edited story.
struct StoryState {
    Moment moment = Moment::line;
    Place place;
    std::vector<Place> calls;
    Memory memory;
    std::uint64_t seed = 0;
    std::vector<std::uint64_t> spent_options;            ///< The identities of the `once` options taken, sorted.
    std::map<std::uint64_t, std::uint32_t> times_shown;  ///< By identity, for lines and options that vary.
    std::uint32_t rollback_stops = 0;
    Scenery scenery;

    std::optional<SpokenLine> line;  ///< The last one, which stays up during a choice.
    bool page_is_open = false;       ///< Whether the next line on a page goes below it.
    std::size_t stop = 0;            ///< Which of its pages and waits the player has reached.
    std::size_t commands_given = 0;

    std::vector<OfferedOption> options;  ///< Of a choice, or a line's interruptions.
    RichText caption;                    ///< Of a question or a card.
    Interlude interlude;
    std::optional<std::string> ending;

    Translation translation;  ///< What its texts are shown in. It is the player's, and is not saved.

    bool operator==(const StoryState&) const = default;
};

}  // namespace katari
