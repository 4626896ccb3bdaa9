#include "stage/read_marks.hpp"

#include <unordered_set>

namespace katari {

ReadMarks::ReadMarks(const Story& story, std::span<const ReadMark> stored) : story_(story), read_(story.line_count()) {
    constexpr std::size_t marks_between_stores = 256;
    fresh_.reserve(marks_between_stores);
    if (stored.empty()) return;
    std::unordered_set<std::uint64_t> ids(stored.size());
    for (const ReadMark& mark : stored) ids.insert(mark.line.id);
    for (const Scene& scene : story.scenes) {
        for (std::size_t i = 0; i < scene.lines.size(); ++i)
            read_[scene.lines_before + i] = ids.contains(scene.lines[i].id);
    }
}

void ReadMarks::add(Place line) {
    const std::size_t number = number_of(line);
    if (read_[number]) return;
    read_[number] = true;
    const Scene& scene = story_.scenes[line.scene];
    const std::size_t index = number - scene.lines_before;
    fresh_.push_back({scene.lines[index], index > 0 ? scene.lines[index - 1].words : 0,
                      index + 1 < scene.lines.size() ? scene.lines[index + 1].words : 0});
}

std::size_t ReadMarks::number_of(Place line) const {
    return story_.scenes[line.scene].lines_before + std::get<step::Say>(story_.at(line).action).line;
}

}  // namespace katari
