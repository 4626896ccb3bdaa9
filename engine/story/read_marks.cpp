#include "story/read_marks.hpp"

#include <unordered_map>
#include <unordered_set>

#include "base/hash.hpp"
#include "story/identity.hpp"
#include "story/renames.hpp"

namespace katari {
namespace {

ReadMark mark_of(const Scene& scene, std::size_t index) {
    const std::vector<Landmark>& landmarks = scene.landmarks;
    return {landmarks[index].id, landmarks[index].words, index > 0 ? landmarks[index - 1].words : 0,
            index + 1 < landmarks.size() ? landmarks[index + 1].words : 0};
}

/// The words that lines have now, by those that they had under their speakers' former ids.
std::unordered_map<std::uint64_t, std::uint64_t> renamed_words(const Story& story) {
    std::unordered_map<std::uint64_t, std::uint64_t> words;
    if (story.renamed.empty()) return words;
    std::vector<std::vector<std::string>> former_ids;
    for (const std::string& id : story.speaker_ids.spellings()) former_ids.push_back(former_names(story, id));
    for (const Scene& scene : story.scenes) {
        for (const Step& step : scene.steps) {
            const auto* say = std::get_if<step::Say>(&step.action);
            if (say == nullptr || !say->speaker) continue;
            for (const std::string& id : former_ids[*say->speaker])
                words[words_of(Landmark::Kind::line, id, say->text.text)] = scene.landmarks[say->landmark].words;
        }
    }
    return words;
}

/// The stored marks whose lines are no longer where they were. Each still counts for a line with the very same words,
/// if that is the only one or has one of the same neighbours.
class MovedMarks {
public:
    MovedMarks(const Story& story, const std::unordered_map<std::uint64_t, const ReadMark*>& marks) {
        const auto renamed = renamed_words(story);
        const auto current = [&](std::uint64_t words) { return renamed.contains(words) ? renamed.at(words) : words; };
        for (const auto& [key, mark] : marks) {
            const std::uint64_t words = current(mark->words);
            lines_with_.emplace(words, 0);
            if (mark->words_before != 0) pairs_.insert(combine(current(mark->words_before), words));
            if (mark->words_after != 0) pairs_.insert(combine(words, current(mark->words_after)));
        }
        for (const Scene& scene : story.scenes) {
            for (const Landmark& landmark : scene.landmarks) {
                if (const auto found = lines_with_.find(landmark.words); found != lines_with_.end()) ++found->second;
            }
        }
    }

    bool covers(const ReadMark& line) const {
        const auto found = lines_with_.find(line.words);
        return found != lines_with_.end() &&
               (found->second == 1 || pairs_.contains(combine(line.words_before, line.words)) ||
                pairs_.contains(combine(line.words, line.words_after)));
    }

private:
    std::unordered_map<std::uint64_t, std::size_t> lines_with_;  ///< How many in the story have each mark's words.
    std::unordered_set<std::uint64_t> pairs_;                    ///< Of neighbours, one of which is marked.
};

}  // namespace

ReadMarks::ReadMarks(const Story& story, std::span<const ReadMark> stored)
    : story_(story), read_(story.landmark_count()) {
    constexpr std::size_t marks_between_stores = 256;
    fresh_.reserve(marks_between_stores);
    add_stored(stored);
}

void ReadMarks::add_stored(std::span<const ReadMark> stored) {
    if (stored.empty()) return;
    // A line with an `id` keeps that when it is rewritten, so its words must agree too.
    std::unordered_map<std::uint64_t, const ReadMark*> unclaimed(stored.size());
    for (const ReadMark& mark : stored) unclaimed.emplace(combine(mark.id, mark.words), &mark);
    for (const Scene& scene : story_.scenes) {
        for (std::size_t i = 0; i < scene.landmarks.size(); ++i) {
            if (unclaimed.erase(combine(scene.landmarks[i].id, scene.landmarks[i].words)) > 0)
                read_[scene.landmarks_before + i] = true;
        }
    }
    if (unclaimed.empty()) return;
    const MovedMarks moved(story_, unclaimed);
    for (const Scene& scene : story_.scenes) {
        for (std::size_t i = 0; i < scene.landmarks.size(); ++i) {
            if (moved.covers(mark_of(scene, i))) read_[scene.landmarks_before + i] = true;
        }
    }
}

void ReadMarks::add(Place line) {
    const std::size_t number = number_of(line);
    if (read_[number]) return;
    read_[number] = true;
    const Scene& scene = story_.scenes[line.scene];
    fresh_.push_back(mark_of(scene, number - scene.landmarks_before));
}

std::size_t ReadMarks::number_of(Place line) const {
    return story_.scenes[line.scene].landmarks_before + std::get<step::Say>(story_.at(line).action).landmark;
}

}  // namespace katari
