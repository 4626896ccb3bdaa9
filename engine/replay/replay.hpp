#pragma once

#include "replay/resumption.hpp"

/// Carries a saved play-through into an edited story, by one rule: the player stands where someone who had made the
/// same picks in the new story would stand. docs/player-data.md states it for authors.
///
/// 1. `RouteIndex` finds which of the route's lines and decisions the story still has.
/// 2. `align` plays the story along the route, and pairs its steps with the route's entries.
/// 3. `choose_resumption` picks the move to rest on.
/// 4. The moves up to that one are played once more, to make the new history and journal. So the callers, the stage and
///    the music are never patched up: they are whatever the new story has there.
///
/// Conditions depend on which variables keep their saved values. At first those are the ones that the player has
/// changed. If that falls short of the saved place, steps 2 to 4 are tried with all of them and then with none, and the
/// nearest wins. A variable with an assignment that has moved across the place is never kept; see moved_sets.hpp.
namespace katari {

struct ReplayOptions {
    /// It has the `lasting` variables, and the first values of those that the route does not know.
    Memory memory;
    Translation translation;
    /// Without this, edited assignments take effect in the past too, as an author who is watching wants.
    bool keeps_earned_values = true;
};

struct Replayed {
    History history;
    Nearness nearness = Nearness::same_place;
    bool has_found_its_beginning = true;         ///< False if it had to begin at the start, for want of its checkpoint.
    EntryNumber first_unused = 0;                ///< Of the route.
    std::vector<std::uint32_t> moved_variables;  ///< Those that were counted again, since an assignment had moved.
};

/// Throws `StoryError` if the moment to resume at cannot be shown.
Replayed replay(const Story& story, const Route& route, const ReplayOptions& options);

/// For a player who was set back to a choice and has now decided it: their new route, followed by what was left of the
/// old one. Replaying that may take them on to where they had saved.
Route join_routes(const Story& story, const History& history, const Route& old_route, EntryNumber first_unused);

}  // namespace katari
