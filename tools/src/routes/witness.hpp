#pragma once

#include "routes/route_map.hpp"
#include "story/director.hpp"

namespace katari {

/// Has the real director play a way that was found on the map. Nothing is reported that it has not been seen to do.
class Witness {
public:
    /// Is asked at each moment, until it gives true.
    using Goal = std::function<bool(const StoryState&, std::span<const Happening>)>;

    struct Account {
        Replay replay;
        bool met = false;
        std::optional<Diagnostic> error;  ///< If play stopped with one.
    };

    Witness(const Story& story, bool has_chance) : story_(story), has_chance_(has_chance) {}

    /// Looks for a seed with which `way` meets `goal`, or an error.
    std::optional<Account> confirm(const std::vector<Decision>& way, const Translation& language, const Goal& goal);

private:
    std::optional<Account> play(const std::vector<Decision>& way, const Translation& language, const Goal& goal,
                                std::uint64_t seed);

    const Story& story_;
    bool has_chance_;
    std::size_t moments_ = 0;
};

}  // namespace katari
