#include "save/state_json.hpp"

#include "base/limits.hpp"
#include "save/state_fields.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

bool exists(const Story& story, Place place) {
    return place.scene < story.scenes.size() && place.step < story.scenes[place.scene].steps.size();
}

template <class Kind>
bool holds(const Story& story, Place place) {
    return exists(story, place) && std::holds_alternative<Kind>(story.at(place).action);
}

bool is_at_its_moment(const Story& story, const SavedState& state) {
    return exists(story, state.place) && state.moment != Moment::interlude &&
           moment_of(story.at(state.place)) == state.moment;
}

bool has_picture(const Story& story, const Figure& figure) {
    if (!figure.speaker) return !figure.image.empty();
    return *figure.speaker < story.speakers.size() && !story.speakers[*figure.speaker].faces.empty();
}

}  // namespace

StoredJson store_changes(const Story& story, const SavedState& before, const SavedState& now) {
    return codec::saved_state.write(before, now, story);
}

void restore_changes(const Story& story, const StoredJson& changes, SavedState& state) {
    codec::saved_state.read(changes, state, story);
}

void check_fits(const Story& story, const SavedState& state) {
    const auto is_call = [&](const CallFrame& frame) { return holds<step::Call>(story, frame.call); };
    const auto can_be_drawn = [&](const Figure& figure) { return has_picture(story, figure); };
    if (!is_at_its_moment(story, state) || (state.line_kept && !holds<step::Say>(story, *state.line_kept)))
        throw Error("the save is at a place that the story does not have");
    if (state.calls.size() > limits::call_depth || !std::ranges::all_of(state.calls, is_call))
        throw Error("the save returns to something that is no call");
    if (!std::ranges::all_of(state.scenery.figures, can_be_drawn))
        throw Error("the save shows a figure that has no picture");
}

void drop_missing_figures(const Story& story, Scenery& scenery) {
    scenery.figures.erase_if([&](const Figure& figure) { return !has_picture(story, figure); });
}

}  // namespace katari
