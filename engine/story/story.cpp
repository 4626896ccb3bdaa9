#include "story/story.hpp"

#include <algorithm>
#include <set>

namespace katari {

Position position_of(const Scene& scene, const Landmark& landmark) {
    for (std::size_t step = landmark.step; landmark.kind == Landmark::Kind::option && step-- > 0;) {
        const auto* choice = std::get_if<step::Choose>(&scene.steps[step].action);
        if (choice == nullptr) continue;
        const auto option = std::ranges::find(choice->options, landmark.step, &step::Option::target);
        if (option != choice->options.end()) return option->position;
    }
    return scene.steps[landmark.step].position;
}

std::vector<Place> named_endings(const Story& story) {
    std::vector<Place> places;
    std::set<std::string_view> seen;
    for (Place place; place.scene < story.scenes.size(); ++place.scene) {
        for (place.step = {}; place.step < story.scenes[place.scene].steps.size(); ++place.step) {
            const auto* end = std::get_if<step::End>(&story.at(place).action);
            if (end != nullptr && end->name && seen.insert(*end->name).second) places.push_back(place);
        }
    }
    return places;
}

const std::string& ending_at(const Story& story, Place place) {
    return std::get<step::End>(story.at(place).action).name.value();
}

}  // namespace katari
