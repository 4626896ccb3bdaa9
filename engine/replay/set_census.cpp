#include "replay/set_census.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "story/step_queries.hpp"

namespace katari {

SetSites set_sites(const Story& story) {
    SetSites sites(story.scope.initial.size());
    for (const Scene& scene : story.scenes) {
        for (const Step& step : scene.steps) {
            if (const auto* set = std::get_if<step::Set>(&step.action))
                sites[set->assignment.variable].push_back({step.fingerprint, set->context, set->lasting_key});
        }
    }
    return sites;
}

struct SetCensus::Tally {
    /// Calls within calls multiply, so after this many steps no more are followed.
    static constexpr std::size_t most_steps = 100'000;

    SetCounts counts;
    std::vector<bool> is_gone_to;       ///< By scene.
    std::vector<Index<Scene>> waiting;  ///< Gone to, and not yet counted.
    std::vector<Index<Scene>> called;   ///< Being counted.
    std::size_t steps = 0;

    bool may_call(Index<Scene> scene) const {
        return steps < most_steps && called.size() < limits::call_depth && std::ranges::count(called, scene) == 0;
    }
};

SetCounts SetCensus::ahead_of(const SavedState& state) {
    Tally tally{.is_gone_to = std::vector<bool>(story_.scenes.size())};
    count(outline_from(state.place), tally);
    for (const CallFrame& frame : state.calls) count(outline_from({frame.call.scene, frame.call.step.next()}), tally);
    while (!tally.waiting.empty()) {
        const Index<Scene> scene = tally.waiting.back();
        tally.waiting.pop_back();
        count(outline_of(scene), tally);
    }
    return std::move(tally.counts);
}

void SetCensus::count(const Outline& outline, Tally& tally) {
    tally.steps += outline.size();
    for (const Step* step : outline) {
        if (const auto* set = std::get_if<step::Set>(&step->action))
            ++tally.counts[{set->assignment.variable, step->fingerprint}];
        if (const auto* jump = std::get_if<step::Goto>(&step->action);
            jump != nullptr && !tally.is_gone_to[jump->scene]) {
            tally.is_gone_to[jump->scene] = true;
            tally.waiting.push_back(jump->scene);
        }
        if (const auto* call = std::get_if<step::Call>(&step->action); call != nullptr && tally.may_call(call->scene)) {
            tally.called.push_back(call->scene);
            count(outline_of(call->scene), tally);
            tally.called.pop_back();
        }
    }
}

const SetCensus::Outline& SetCensus::outline_of(Index<Scene> scene) {
    std::optional<Outline>& outline = outlines_[scene];
    if (!outline) outline = outline_from({scene, {}});
    return *outline;
}

/// One pass is enough, since every jump within a scene goes forwards.
SetCensus::Outline SetCensus::outline_from(Place place) const {
    const Scene& scene = story_.scenes[place.scene];
    std::vector<bool> is_reached(scene.steps.size());
    is_reached[place.step] = true;
    Outline outline;
    for (Index<Step> at = place.step; at < scene.steps.size(); ++at) {
        if (!is_reached[at]) continue;
        const Step& step = scene.steps[at];
        if (std::holds_alternative<step::Set>(step.action) || scene_entered(step)) outline.push_back(&step);
        for (const Index<Step> next : successors(scene, at)) is_reached[next] = true;
    }
    return outline;
}

}  // namespace katari
