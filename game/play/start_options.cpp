#include "play/start_options.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "settings/languages.hpp"

namespace katari {

std::size_t find_name(const NameTable& names, std::string_view name, std::string_view noun) {
    if (const auto index = names.find(name)) return *index;
    const std::string others = names.size() == 0 ? "It has none." : fmt::format("Use {}.", names.listed());
    throw UsageError(fmt::format("the story has no {} {}. {}", noun, code_span(name), names.suggest(name, others)));
}

Memory start_memory(const Story& story, const StartOptions& start, Memory memory) {
    for (const std::string& assignment : start.assignments) {
        const auto [name, text] = split_assignment(assignment, "--set");
        const std::size_t index = find_name(story.scope.variables, name, "variable");
        const Value& variable = story.scope.initial[index];
        auto value = parse_value(type_of(variable) == Type::text ? text : trim(text), type_of(variable));
        if (!value || !is_within_limits(*value)) {
            throw UsageError(fmt::format("{} holds {}, and cannot be set to {}", code_span(name),
                                         describe(type_of(variable)), code_span(text)));
        }
        memory.variables.set(index, std::move(*value));
    }
    return memory;
}

Index<Scene> start_scene(const Story& story, const StartOptions& start) {
    return start.scene ? Index<Scene>(find_name(story.scope.scenes, *start.scene, "scene")) : story.start;
}

std::string language_asked_for(const Story& story, const StartOptions& start, const Settings& settings) {
    const bool is_set = !settings.language.empty() && settings.language != original_language;
    return start.language.value_or(is_set ? settings.language : story.language);
}

}  // namespace katari
