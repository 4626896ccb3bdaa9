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

void set_scenes(Story& story, std::vector<Scene> scenes) {
    story.landmark_count = 0;
    story.endings.clear();
    story.outlines.assign(scenes.size(), {});
    std::set<std::string_view> ending_names;
    for (Place place; place.scene < scenes.size(); ++place.scene) {
        Scene& scene = scenes[place.scene];
        scene.landmarks_before = story.landmark_count;
        story.landmark_count += scene.landmarks.size();
        for (place.step = {}; place.step < scene.steps.size(); ++place.step) {
            if (const auto outlined = outline_step(scene.steps[place.step]))
                story.outlines[place.scene].push_back(*outlined);
            const auto* end = std::get_if<step::End>(&scene.steps[place.step].action);
            if (end != nullptr && end->name && ending_names.insert(*end->name).second)
                story.endings.push_back({*end->name, place});
        }
    }
    story.scenes = SceneList(std::move(scenes));
}

}  // namespace katari
