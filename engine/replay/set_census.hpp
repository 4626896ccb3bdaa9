#pragma once

#include <map>

#include "story/state.hpp"

/// A journal holds only the assignments that have run. To know one that an edit has moved from one that it has added or
/// removed, a save also says where all the others were.
namespace katari {

/// Where a `set` step stands.
struct SetSite {
    std::uint32_t fingerprint = 0;
    std::uint32_t context = 0;
    std::uint64_t lasting_key = 0;
};

/// By variable, in the order of the story.
using SetSites = std::vector<std::vector<SetSite>>;
/// How many assignments there are, by variable and fingerprint.
using SetCounts = std::map<std::pair<std::uint32_t, std::uint32_t>, std::int64_t>;

SetSites set_sites(const Story& story);

/// Counts the assignments that lie ahead, down every option and branch. A called scene counts once for each call, and
/// any other once. It remembers each scene's outline, so that asking after every line does not read the whole story.
class SetCensus {
public:
    explicit SetCensus(const Story& story) : story_(story), outlines_(story.scenes.size()) {}

    SetCounts ahead_of(const SavedState& state);

private:
    /// The `set`, `call` and `goto` steps that play may reach within one scene.
    using Outline = std::vector<const Step*>;
    struct Tally;

    Outline outline_from(Place place) const;
    const Outline& outline_of(Index<Scene> scene);
    void count(const Outline& outline, Tally& tally);

    const Story& story_;
    std::vector<std::optional<Outline>> outlines_;  ///< By scene.
};

}  // namespace katari
