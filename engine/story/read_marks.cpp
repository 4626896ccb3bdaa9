#include "story/read_marks.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/hash.hpp"
#include "base/sorted.hpp"
#include "story/matching/identity.hpp"
#include "story/matching/renames.hpp"

namespace katari {
namespace {

ReadMark mark_of(const Scene& scene, std::size_t index) {
    const std::vector<Landmark>& landmarks = scene.landmarks;
    return {landmarks[index].id, landmarks[index].words, index > 0 ? landmarks[index - 1].words : 0,
            index + 1 < landmarks.size() ? landmarks[index + 1].words : 0};
}

/// A mark that says only that the line has been seen with these branches. It goes by the text alone, so it follows
/// the line wherever that is moved.
ReadMark variant_mark(const step::Say& say, std::uint64_t variant) {
    return {variant, stable_hash(say.text.text, stable_hash("variant"))};
}

bool is_before(const ReadMark& first, const ReadMark& second) {
    return std::pair(first.words, first.id) < std::pair(second.words, second.id);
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

/// The marks of `stored`, which is sorted, that no line of the story has. A line with an `id` keeps that when it is
/// rewritten, so its words must agree too.
std::vector<ReadMark> without_those_in_place(const Story& story, const std::vector<ReadMark>& stored) {
    std::vector<bool> is_in_place(stored.size());
    for (const Scene& scene : story.scenes) {
        for (const Landmark& landmark : scene.landmarks) {
            const auto same = equal_span(stored, ReadMark{landmark.id, landmark.words}, is_before);
            std::fill_n(is_in_place.begin() + (same.data() - stored.data()), same.size(), true);
        }
    }
    std::vector<ReadMark> rest;
    for (std::size_t nth = 0; nth < stored.size(); ++nth) {
        if (!is_in_place[nth]) rest.push_back(stored[nth]);
    }
    return rest;
}

}  // namespace

/// The stored marks whose lines are no longer where they were. Each still counts for a line with the very same words,
/// if that is the only one or has one of the same neighbours.
class ReadMarks::MovedMarks {
public:
    MovedMarks(const Story& story, const std::vector<ReadMark>& marks) {
        const auto renamed = renamed_words(story);
        const auto current = [&](std::uint64_t words) { return renamed.contains(words) ? renamed.at(words) : words; };
        for (const ReadMark& mark : marks) {
            const std::uint64_t words = current(mark.words);
            lines_with_.emplace(words, 0);
            if (mark.words_before != 0) pairs_.insert(combine(current(mark.words_before), words));
            if (mark.words_after != 0) pairs_.insert(combine(words, current(mark.words_after)));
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

ReadMarks::ReadMarks(const Story& story, std::span<const ReadMark> stored)
    : story_(story), added_(story.landmark_count) {
    constexpr std::size_t marks_between_stores = 256;
    fresh_.reserve(marks_between_stores);
    add_stored(stored);
}

ReadMarks::ReadMarks(ReadMarks&&) noexcept = default;
ReadMarks::~ReadMarks() = default;

void ReadMarks::add_stored(std::span<const ReadMark> stored) {
    stored_.insert(stored_.end(), stored.begin(), stored.end());
    std::ranges::sort(stored_, is_before);
    const auto is_same = [](const ReadMark& a, const ReadMark& b) {
        return a.id == b.id && a.words == b.words && a.words_before == b.words_before && a.words_after == b.words_after;
    };
    stored_.erase(std::unique(stored_.begin(), stored_.end(), is_same), stored_.end());
    moved_.reset();
}

bool ReadMarks::has(Place line, std::uint64_t variant) const {
    if (!has_line(line)) return false;
    if (variant == 0) return true;
    // The first release marked a line without saying which branches were seen.
    const ReadMark mark = variant_mark(std::get<step::Say>(story_.at(line).action), variant);
    return is_stored(mark) || stored_with(mark.words).empty();
}

bool ReadMarks::has_line(Place line) const {
    const Scene& scene = story_.scenes[line.scene];
    const auto& say = std::get<step::Say>(story_.at(line).action);
    const ReadMark mark = mark_of(scene, say.landmark);
    if (added_[scene.landmarks_before + say.landmark] || is_stored(mark)) return true;
    if (!may_have_moved(say, mark)) return false;
    if (!moved_) moved_ = std::make_unique<const MovedMarks>(story_, without_those_in_place(story_, stored_));
    return moved_->covers(mark);
}

/// Whether any stored mark has this line's words, as they are or under a former id of its speaker.
bool ReadMarks::may_have_moved(const step::Say& say, const ReadMark& mark) const {
    if (!stored_with(mark.words).empty()) return true;
    if (!say.speaker || story_.renamed.empty()) return false;
    return std::ranges::any_of(former_names(story_, story_.speaker_ids[*say.speaker]), [&](const std::string& id) {
        return !stored_with(words_of(Landmark::Kind::line, id, say.text.text)).empty();
    });
}

void ReadMarks::add(Place line, std::uint64_t variant) {
    const Scene& scene = story_.scenes[line.scene];
    const auto& say = std::get<step::Say>(story_.at(line).action);
    // The variant is stored first, since a line's mark with none would count for them all.
    if (variant != 0) {
        if (const ReadMark mark = variant_mark(say, variant); !is_stored(mark)) {
            stored_.insert(std::ranges::upper_bound(stored_, mark, is_before), mark);
            fresh_.push_back(mark);
        }
    }
    const std::size_t number = scene.landmarks_before + say.landmark;
    if (const ReadMark mark = mark_of(scene, say.landmark); !added_[number] && !is_stored(mark)) fresh_.push_back(mark);
    added_[number] = true;
}

std::span<const ReadMark> ReadMarks::stored_with(std::uint64_t words) const {
    return equal_span(stored_, words, {}, &ReadMark::words);
}

bool ReadMarks::is_stored(const ReadMark& mark) const {
    return std::ranges::binary_search(stored_, mark, is_before);
}

}  // namespace katari
