#pragma once

#include <variant>

#include "base/cue.hpp"
#include "reveal/styles.hpp"

namespace katari {

/// A place where the reveal waits for the player.
struct Stop {
    enum class Kind : std::uint8_t { wait, page, end };

    Kind kind = Kind::end;
    Seconds time{};  ///< When everything before it has finished its entrance.
    std::uint32_t page = 0;
    Index<Cluster> end;  ///< The first cluster after it.
    Seconds exit{};      ///< How long the page takes to leave, if it ends here.
    Seconds reading{};   ///< How long a reader needs for what came since the stop before.
};

/// Something that happens at a time in the reveal: a cue, or a command such as `[sound]` or `[event]`.
struct Signal {
    Seconds time{};
    Index<Stop> stop;  ///< The stop that it comes before.
    std::variant<Cue, Index<Command>> what;
    bool audible = true;  ///< Whether it is only a sound, which skipping drops.
};

/// When one cluster appears.
struct Arrival {
    Seconds start{};
    Seconds landed{};  ///< When its entrance ends.
    Index<Stop> stop;  ///< The stop that it comes before.
};

/// When everything in a line happens, for a player who passes each stop at once.
struct Timeline {
    std::vector<Arrival> arrivals;  ///< One for each cluster.
    std::vector<Stop> stops;        ///< The last is the end of the line.
    std::vector<Signal> signals;    ///< In order.

    Seconds duration() const { return stops.back().time; }
};

/// `speed` is 1 for normal, and 0 for all at once. Text before a `[join]` is already there.
Timeline build_timeline(const RichText& text, const TextLayout& layout, const LineStyles& styles, const Theme& theme,
                        double speed);

}  // namespace katari
