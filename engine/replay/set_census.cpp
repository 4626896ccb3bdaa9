#include "replay/set_census.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

/// The part of a scene's outline that play may reach from `place`. One pass is enough, since every jump within a scene
/// goes forwards.
SceneOutline outline_from(const Story& story, Place place) {
    const Scene& scene = story.scenes[place.scene];
    std::vector<bool> is_reached(scene.steps.size());
    is_reached[place.step] = true;
    SceneOutline outline;
    for (Index<Step> at = place.step; at < scene.steps.size(); ++at) {
        if (!is_reached[at]) continue;
        if (const auto outlined = outline_step(scene.steps[at])) outline.push_back(*outlined);
        for (const Index<Step> next : successors(scene, at)) is_reached[next] = true;
    }
    return outline;
}

class Census {
public:
    Census(const Story& story, const std::vector<bool>& wanted)
        : story_(story), wanted_(wanted), is_gone_to_(story.scenes.size()) {}

    SetCounts ahead_of(const SavedState& state) {
        count(outline_from(story_, state.place));
        for (const CallFrame& frame : state.calls)
            count(outline_from(story_, {frame.call.scene, frame.call.step.next()}));
        while (!waiting_.empty()) {
            const std::uint32_t scene = waiting_.back();
            waiting_.pop_back();
            count(story_.outlines[scene]);
        }
        return std::move(counts_);
    }

private:
    /// Calls within calls multiply, so after this many steps no more are followed.
    static constexpr std::size_t most_steps = 100'000;

    void count(const SceneOutline& outline) {
        steps_ += outline.size();
        for (const OutlineStep& step : outline) {
            switch (step.kind) {
                case OutlineStep::Kind::set:
                    if (wanted_[step.subject]) ++counts_[{step.subject, step.fingerprint}];
                    break;
                case OutlineStep::Kind::call: call(step.subject); break;
                case OutlineStep::Kind::go_to:
                    if (!is_gone_to_[step.subject]) waiting_.push_back(step.subject);
                    is_gone_to_[step.subject] = true;
                    break;
            }
        }
    }

    void call(std::uint32_t scene) {
        if (steps_ >= most_steps || called_.size() >= limits::call_depth || std::ranges::count(called_, scene) > 0)
            return;
        called_.push_back(scene);
        count(story_.outlines[scene]);
        called_.pop_back();
    }

    const Story& story_;
    const std::vector<bool>& wanted_;
    SetCounts counts_;
    std::vector<bool> is_gone_to_;        ///< By scene.
    std::vector<std::uint32_t> waiting_;  ///< The scenes that are gone to, and not yet counted.
    std::vector<std::uint32_t> called_;   ///< Those that are being counted.
    std::size_t steps_ = 0;
};

}  // namespace

SetSites set_sites(const Story& story) {
    SetSites sites(story.scope.initial.size());
    for (const SceneOutline& outline : story.outlines) {
        for (const OutlineStep& step : outline) {
            if (step.kind == OutlineStep::Kind::set)
                sites[step.subject].push_back({step.fingerprint, step.context, step.lasting_key});
        }
    }
    return sites;
}

SetCounts sets_ahead_of(const Story& story, const SavedState& state, const std::vector<bool>& wanted) {
    return Census(story, wanted).ahead_of(state);
}

}  // namespace katari
