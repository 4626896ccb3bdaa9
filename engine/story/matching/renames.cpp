#include "story/matching/renames.hpp"

#include "base/unicode.hpp"

namespace katari {
namespace {

std::optional<std::size_t> find_in(const NameTable& names, const Story& story, std::string_view name) {
    const auto unchanged = names.find(name);
    return unchanged ? unchanged : names.find(current_name(story, name));
}

}  // namespace

std::optional<std::size_t> find_variable(const Story& story, std::string_view name) {
    return find_in(story.scope.variables, story, name);
}

std::optional<Index<Speaker>> find_speaker(const Story& story, std::string_view id) {
    const auto found = find_in(story.speaker_ids, story, id);
    return found ? std::optional(Index<Speaker>(*found)) : std::nullopt;
}

std::string_view current_name(const Story& story, std::string_view name) {
    const auto found = story.renamed.find(fold(name));
    return found == story.renamed.end() ? name : found->second;
}

std::vector<std::string> former_names(const Story& story, std::string_view name) {
    std::vector<std::string> names;
    for (const auto& [former, current] : story.renamed) {
        if (fold(current) == fold(name)) names.push_back(former);
    }
    return names;
}

}  // namespace katari
