#include "replay/checkpoint.hpp"

#include "base/limits.hpp"
#include "story/matcher.hpp"

namespace katari {
namespace {

Place place_of(const Story& story, Site site) {
    return {site.scene, landmark_at(story, site).step};
}

/// Extends `calls` so that they lead into `scene`: it adds any calls that an edit has put between, and drops those that
/// no longer lead there. False if not even the story's start does.
bool lead_into(const RouteIndex& index, Index<Scene> scene, std::vector<Place>& calls) {
    const Story& story = index.story();
    for (std::size_t kept = calls.size() + 1; kept-- > 0;) {
        const Index<Scene> from =
            kept == 0 ? story.start : std::get<step::Call>(story.at(calls[kept - 1]).action).scene;
        if (auto between = index.calls().scenes().calls_between(from, scene)) {
            calls.resize(kept);
            append(calls, std::move(*between));
            return true;
        }
    }
    return false;
}

/// Where the landmark that `anchor` remembers is, if it still has its words and its scene.
std::optional<Site> find_unchanged(Matcher& matcher, const Story& story, const Anchor& anchor) {
    const auto site = matcher.find(anchor);
    const auto scene = story.scope.scenes.find(anchor.scene);
    if (!site || landmark_at(story, *site).words != anchor.words || (scene && *scene != site->scene))
        return std::nullopt;
    return site;
}

}  // namespace

std::optional<SavedState> state_at_checkpoint(const RouteIndex& index, EntryNumber entry, EntryNumber end) {
    const Story& story = index.story();
    const Checkpoint& checkpoint = index[entry].checkpoint();
    SavedState state = checkpoint.state;
    state.calls = {};
    state.line_kept.reset();
    if (state.moment == Moment::end) {
        state.place = {story.start, end_index(story.scenes[story.start].steps).previous()};
        return state;
    }

    Matcher matcher(story);
    const auto site = find_unchanged(matcher, story, checkpoint.place);
    const bool is_moment =
        site && checkpoint.place.kind != Landmark::Kind::option && checkpoint.place.kind != Landmark::Kind::call;
    const auto place = is_moment ? place_of(story, *site) : index.first_unique_line(entry, end);
    if (!place) return std::nullopt;

    std::vector<Place> calls;
    for (const Anchor& anchor : checkpoint.callers) {
        const auto caller = anchor.kind == Landmark::Kind::call ? matcher.find(anchor) : std::nullopt;
        if (!caller || landmark_at(story, *caller).kind != Landmark::Kind::call) continue;
        // The outermost may be in a scene that a host began with, to which nothing leads.
        if (!calls.empty()) lead_into(index, caller->scene, calls);
        calls.push_back(place_of(story, *caller));
    }
    const auto scene_before = story.scope.scenes.find(checkpoint.place.scene);
    const bool needs_callers = !checkpoint.callers.empty() || (scene_before && *scene_before != place->scene);
    if (needs_callers && !lead_into(index, place->scene, calls)) return std::nullopt;
    if (calls.size() > limits::call_depth) return std::nullopt;

    state.place = *place;
    for (const Place call : calls) state.calls.push_back({call});
    return state;
}

}  // namespace katari
