#pragma once

#include <map>

#include "story/story.hpp"

namespace katari {

/// Which scenes lead to which, by any `goto` or `call`, whatever the conditions.
class SceneGraph {
public:
    explicit SceneGraph(const Story& story);

    std::vector<Place> calls() const;
    bool leads_to(Index<Scene> from, Index<Scene> to) const { return arrivals_from(from)[to].is_reached; }
    /// The fewest calls that take play from one scene into another; nothing if there is no way.
    std::optional<std::vector<Place>> calls_between(Index<Scene> from, Index<Scene> to) const;

private:
    struct Edge {
        Place place;
        Index<Scene> to;
        bool is_call = false;
    };

    struct Arrival {
        bool is_reached = false;
        const Edge* by = nullptr;
    };

    const std::vector<Arrival>& arrivals_from(Index<Scene> from) const;

    std::vector<std::vector<Edge>> edges_;  ///< By scene.
    mutable std::map<std::size_t, std::vector<Arrival>> searched_;
};

}  // namespace katari
