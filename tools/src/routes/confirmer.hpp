#pragma once

#include "routes/route_graph.hpp"
#include "story/director.hpp"

/// The last part of the route checker, and the reason that its faults can be believed: the real director plays each
/// route that the search has found. A fault that the director does not meet gives an `unproven` note, not an error.
namespace katari {

/// A play-through that met its goal, or stopped with an error, or both.
struct Confirmation {
    Replay replay;  ///< What `katari run` needs to play it again.
    bool met_goal = false;
    std::optional<Diagnostic> error;  ///< The error that stopped it, if one did.
};

class Confirmer {
public:
    /// Tells whether play has got where it should. It is asked at each moment, until it gives true.
    using Goal = std::function<bool(const StoryState&, std::span<const Happening>)>;

    Confirmer(const Story& story, bool has_chance) : story_(story), has_chance_(has_chance) {}

    /// Plays `route` until it meets `goal` or an error. The search does not record what `random` gave, so in a story
    /// with chance this tries one seed after another. Gives nothing if no attempt succeeds.
    std::optional<Confirmation> confirm(const std::vector<RouteDecision>& route, const Translation& language,
                                        const Goal& goal);

private:
    std::optional<Confirmation> play(const std::vector<RouteDecision>& route, const Translation& language,
                                     const Goal& goal, std::uint64_t seed);

    const Story& story_;
    bool has_chance_;
    std::size_t moments_ = 0;  ///< Played so far, over all routes and seeds.
};

}  // namespace katari
