#include "stage/read_marks.hpp"

#include <unordered_map>

#include "story/matcher.hpp"

namespace katari {

ReadMarks::ReadMarks(const Story& story, std::span<const ReadMark> stored)
    : story_(story), read_(story.landmark_count()) {
    constexpr std::size_t marks_between_stores = 256;
    fresh_.reserve(marks_between_stores);
    if (stored.empty()) return;
    std::unordered_map<std::uint64_t, const ReadMark*> unclaimed(stored.size());
    for (const ReadMark& mark : stored) unclaimed.emplace(mark.id, &mark);
    for (const Scene& scene : story.scenes) {
        for (std::size_t i = 0; i < scene.landmarks.size(); ++i)
            read_[scene.landmarks_before + i] = unclaimed.erase(scene.landmarks[i].id) > 0;
    }
    // What is left has been reworded or moved, or its scene renamed.
    Matcher matcher(story);
    for (const auto& [id, mark] : unclaimed) {
        if (const auto site =
                matcher.find({.words = mark->words, .before = {mark->words_before}, .after = {mark->words_after}})) {
            add({site->scene, landmark_at(story, *site).step});
        }
    }
}

void ReadMarks::add(Place line) {
    const std::size_t number = number_of(line);
    if (read_[number]) return;
    read_[number] = true;
    const Scene& scene = story_.scenes[line.scene];
    const std::size_t index = number - scene.landmarks_before;
    fresh_.push_back({scene.landmarks[index].id, scene.landmarks[index].words,
                      index > 0 ? scene.landmarks[index - 1].words : 0,
                      index + 1 < scene.landmarks.size() ? scene.landmarks[index + 1].words : 0});
}

std::size_t ReadMarks::number_of(Place line) const {
    return story_.scenes[line.scene].landmarks_before + std::get<step::Say>(story_.at(line).action).landmark;
}

}  // namespace katari
