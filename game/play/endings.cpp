#include "play/endings.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "story/matching/renames.hpp"

namespace katari {

std::uint64_t ending_place(const Story& story, Place place) {
    const std::vector<Step>& steps = story.scenes[place.scene].steps;
    const auto is_line = [](const Step& step) { return std::holds_alternative<step::Say>(step.action); };
    const auto is_end = [](const Step& step) { return std::holds_alternative<step::End>(step.action); };
    const auto here = steps.begin() + static_cast<std::ptrdiff_t>(place.step);
    const auto line_before = std::find_if(std::reverse_iterator(here), steps.rend(), is_line);
    const std::uint64_t lead =
        line_before != steps.rend() ? line_before->fingerprint : stable_hash(fold(story.scope.scenes[place.scene]));
    // Several endings may follow one line. If their number changes, none of them can be told by its place.
    const auto earlier = std::count_if(line_before.base(), here, is_end);
    const auto later = std::count_if(here, std::find_if(here, steps.end(), is_line), is_end);
    return combine(combine(lead, earlier), later);
}

std::set<std::string> endings_found(const Story& story, const EndingRecord& record) {
    if (record.names.empty()) return {};
    std::vector<Ending> unfound = story.endings;
    std::set<std::string> found;
    const auto claim = [&](const auto& is_it) {
        if (std::ranges::count_if(unfound, is_it) != 1) return false;
        const auto ending = std::ranges::find_if(unfound, is_it);
        found.insert(ending->name);
        unfound.erase(ending);
        return true;
    };

    std::vector<std::string> orphans;
    for (const std::string& name : record.names) {
        if (!claim([&](const Ending& each) { return each.name == name; })) orphans.push_back(name);
    }
    for (const std::string& name : orphans) {
        const std::string renamed = fold(current_name(story, name));
        if (claim([&](const Ending& each) { return fold(each.name) == renamed; })) continue;
        // It may have been found again since, under its new name.
        if (std::ranges::any_of(found, [&](const std::string& each) { return fold(each) == renamed; })) continue;
        const auto stored = record.places.find(name);
        if (stored != record.places.end() &&
            claim([&](const Ending& each) { return ending_place(story, each.place) == stored->second; }))
            continue;
        claim([&](const Ending& each) { return is_correction(fold(name), fold(each.name)); });
    }
    return found;
}

}  // namespace katari
