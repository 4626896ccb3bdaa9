#include "game/settings.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

[[noreturn]] void refuse(KeyAndValue setting, std::string_view allowed) {
    throw UsageError(
        fmt::format("the setting `{}` must be {}, not {}", setting.key, allowed, code_span(setting.value)));
}

/// `words` are in the order of `Word`'s values.
template <class Word>
Word word(KeyAndValue setting, const NameTable& words) {
    if (const auto index = words.find(trim(setting.value))) return static_cast<Word>(*index);
    refuse(setting, words.listed());
}

double number(KeyAndValue setting, double most) {
    if (const auto value = parse_number(trim(setting.value)); value && *value >= 0 && *value <= most) return *value;
    refuse(setting, fmt::format("a number from 0 to {}", most));
}

}  // namespace

KeyAndValue split_assignment(std::string_view assignment, std::string_view option) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw UsageError(fmt::format("{} takes NAME=VALUE, but {} has no `=`", option, code_span(assignment)));
    }
    return {trim(assignment.substr(0, equals)), assignment.substr(equals + 1)};
}

void apply_setting(std::string_view assignment, Settings& settings) {
    const KeyAndValue setting = split_assignment(assignment, "--setting");
    const std::string key = fold(setting.key);
    if (key == "skip") {
        settings.preferences.skip = word<SkipPolicy>(setting, {"read", "all"});
    } else if (key == "text_speed") {
        settings.preferences.text_speed = number(setting, 1000);
    } else if (key == "reduce_motion") {
        settings.preferences.motion = word<Motion>(setting, {"false", "true"});
    } else if (key == "renderer") {
        settings.renderer = word<sdl::RendererChoice>(setting, {"auto", "gpu", "software"});
    } else if (key == "full_screen") {
        settings.full_screen = word<bool>(setting, {"false", "true"});
    } else if (key == "timers") {
        settings.preferences.timers = word<bool>(setting, {"false", "true"});
    } else if (key == "volume") {
        settings.volumes.master = static_cast<float>(number(setting, 1));
    } else {
        const NameTable keys{"skip", "text_speed", "reduce_motion", "renderer", "full_screen", "volume"};
        throw UsageError(fmt::format("there is no setting {}. {}", code_span(setting.key),
                                     keys.suggest(key, fmt::format("Use {}.", keys.listed()))));
    }
}

}  // namespace katari
