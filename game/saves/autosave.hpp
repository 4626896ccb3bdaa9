#pragma once

#include "stage/stage.hpp"

namespace katari {

/// Decides when a game saves by itself: at each choice, and after each line so that a crash loses next to nothing.
class Autosave {
public:
    struct Plan {
        bool is_at_choice = false;  ///< If so, the save stays, and later lines go into another slot.
        bool wants_thumbnail = false;
    };

    /// When the place on `stage` should next be saved; `never` if it has been.
    Seconds due(Stage& stage) const;
    /// Counts the place as saved, and gives how the save should be made.
    Plan take(Stage& stage, Seconds now);

    /// The place on `stage` has just been loaded, so it needs no save.
    void start_from(Stage& stage);
    /// A new play-through has begun.
    void restart() { *this = {}; }

private:
    /// What a save would hold that the last one did not.
    struct Mark {
        Place place;
        std::size_t entries = 0;
        std::uint64_t random = 0;
        Counter lasting_ahead;

        bool operator==(const Mark&) const = default;
    };

    static Mark mark_of(const History& history);

    std::optional<Mark> saved_;
    Seconds saved_at_ = -never;
    std::optional<Backdrop> pictured_;  ///< In the present slot's thumbnail.
};

}  // namespace katari
