#include "replay/checkpoint.hpp"

#include "base/limits.hpp"
#include "story/matching/fingerprint.hpp"
#include "story/matching/matcher.hpp"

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

/// Where the moment that `anchor` remembers is, if it is still in its scene and has its words or a neighbour.
std::optional<Place> find_moment(Matcher& matcher, const Story& story, const Anchor& anchor) {
    if (anchor.kind == Landmark::Kind::option || anchor.kind == Landmark::Kind::call) return std::nullopt;
    const auto site = matcher.find(anchor);
    const auto scene = story.scope.scenes.find(anchor.scene);
    if (!site || (scene && *scene != site->scene)) return std::nullopt;
    const Anchor found = anchor_of(story, *site);
    const auto adjoins = [](const auto& then, const auto& now) {
        return !then.empty() && then.front() != 0 && then.front() == now.front();
    };
    if (found.words != anchor.words && !adjoins(anchor.before, found.before) && !adjoins(anchor.after, found.after))
        return std::nullopt;
    return place_of(story, *site);
}

/// The choice at which the entry `decision` was made, if its scene still has it.
std::optional<Place> find_choice(const RouteIndex& index, EntryNumber decision) {
    const JournalEntry& entry = index[decision];
    if (entry.kind != EntryKind::choice || entry.scene == not_in_story) return std::nullopt;
    const Story& story = index.story();
    for (Place place{Index<Scene>(entry.scene)}; place.step < story.scenes[place.scene].steps.size(); ++place.step) {
        const auto* choice = std::get_if<step::Choose>(&story.at(place).action);
        if (choice != nullptr && story.at(place).fingerprint == entry.fingerprint &&
            sides_in_common(choice->context, entry.pick().context) > 0 && !index.is_at_another_choice(decision, place))
            return place;
    }
    return std::nullopt;
}

/// For a checkpoint whose own moment has gone: the first line or choice after it that the story still has.
std::optional<Place> first_shared_place(const RouteIndex& index, EntryNumber checkpoint, EntryNumber end) {
    EntryNumber after_lines = checkpoint + 1;
    while (after_lines < end && (index[after_lines].kind == EntryKind::line || !index[after_lines].is_step()))
        ++after_lines;
    auto place = index.first_unique_line(checkpoint, after_lines);
    if (!place && after_lines < end) place = find_choice(index, after_lines);
    return place ? place : index.first_unique_line(after_lines, end);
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
    auto place = find_moment(matcher, story, checkpoint.place);
    if (!place) place = first_shared_place(index, entry, end);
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
