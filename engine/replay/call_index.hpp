#pragma once

#include <unordered_map>

#include "replay/route.hpp"
#include "replay/scene_graph.hpp"

namespace katari {

/// Tells one visit to a called scene from another. Their lines are the same, so only the calls that led there can.
class CallIndex {
public:
    CallIndex(const Story& story, const Route& route);

    const SceneGraph& scenes() const { return scenes_; }

    /// From 0 to 1, how unlike the calls under which `entry` was made are those of `state`.
    float difference(EntryNumber entry, const SavedState& state) const;
    /// Whether `entry` is from another visit to the scene that `state` is in: it was made under a call that `state` has
    /// yet to reach, or `state` is under a call that the route made at another time.
    bool is_from_another_visit(EntryNumber entry, const SavedState& state) const;
    /// Whether both are in one scene, by calls that have nothing in common.
    bool has_unrelated_callers(EntryNumber entry, const SavedState& state) const;
    /// Whether both were made under the same outermost call.
    bool are_in_one_visit(EntryNumber entry, EntryNumber other) const;
    /// Whether the outermost call under which `entry` was made stood just before a line with this fingerprint.
    bool was_called_before(EntryNumber entry, std::uint32_t line) const;
    /// The entries of the first few whole visits, from `first` up to `end`, whose calls the story no longer has.
    std::vector<std::pair<EntryNumber, EntryNumber>> removed_visits(EntryNumber first, EntryNumber end) const;

private:
    /// How many sides of their contexts two calls share; 0 if they go to different scenes.
    int likeness(EntryNumber call, Place place) const;
    int best_likeness_in_story(EntryNumber call, const SavedState* reached_from) const;
    int best_likeness_in_route(Place call) const;
    EntryNumber outermost_caller(EntryNumber entry) const;
    bool may_be_in_scene(EntryNumber entry, Index<Scene> scene) const;

    const Story& story_;
    const Route& route_;
    SceneGraph scenes_;
    std::unordered_multimap<std::uint32_t, Place> story_calls_;        ///< Under each side of their contexts.
    std::unordered_multimap<std::uint32_t, EntryNumber> route_calls_;  ///< By side too; only a call's first entry.
    std::vector<EntryNumber> callers_;  ///< For each entry, that of the innermost call that was waiting.
    std::vector<std::pair<EntryNumber, EntryNumber>> visits_;  ///< Each call's entry, and the first after its return.
};

}  // namespace katari
