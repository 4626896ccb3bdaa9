#include "live/knobs.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "base/match.hpp"
#include "script/theme_settings.hpp"

namespace katari {
namespace {

double setting_value(Theme& theme, std::string_view path) {
    const std::vector<ThemeSetting> settings = settings_of(theme);
    return match(
        std::ranges::find(settings, path, &ThemeSetting::path)->target,
        [](float* value) { return std::round(*value * 1000.0) / 1000; }, [](Seconds* value) { return value->count(); },
        [](const auto&) { return 0.0; });
}

/// A story may have narrowed the parameter's range.
Knob parameter_knob(const SignatureTable& table, std::string_view group, std::string_view effect, std::string_view name,
                    Knob knob) {
    const Parameter& parameter = *std::ranges::find(table.find(effect)->parameters, name, &Parameter::name);
    knob.path = fmt::format("{}.{}.parameters.{}", group, effect, name);
    knob.least = std::clamp(knob.least, parameter.least, parameter.most);
    knob.most = std::clamp(knob.most, parameter.least, parameter.most);
    knob.first = knob.value = std::get<double>(parameter.standard);
    return knob;
}

}  // namespace

void Knob::set(double wanted) {
    value = std::round(std::clamp(std::round(wanted / step) * step, least, most) * 1000) / 1000;
}

std::vector<Knob> knobs_of(Theme theme) {
    std::vector<Knob> knobs{{"text.beat", "Beat", 0, 0.2, 0.005},
                            {"text.wide_beat", "Beat, wide characters", 0, 0.3, 0.005},
                            {"text.comma_rest", "Rest at a comma", 0, 1, 0.02},
                            {"text.stop_rest", "Rest at a full stop", 0, 1, 0.02},
                            {"text.spacing", "Spacing", 0, 10, 0.2},
                            {"emphasis.beat", "Emphasis beat", 0, 0.5, 0.01},
                            {"emphasis.wide_beat", "Emphasis beat, wide", 0, 0.6, 0.01},
                            {"emphasis.jolt", "Emphasis jolt", 0, 20, 0.5}};
    for (Knob& knob : knobs) knob.first = knob.value = setting_value(theme, knob.path);
    const Vocabulary& words = theme.vocabulary;
    knobs.insert(knobs.end(),
                 {parameter_knob(words.entrances, "entrances", "rise", "distance", {"", "Rise offset", -60, 60, 1}),
                  parameter_knob(words.entrances, "entrances", "rise", "duration", {"", "Rise time", 0, 1, 0.01}),
                  parameter_knob(words.entrances, "entrances", "slam", "distance", {"", "Slam offset", -60, 60, 1}),
                  parameter_knob(words.entrances, "entrances", "slam", "duration", {"", "Slam time", 0, 0.5, 0.01}),
                  parameter_knob(words.tags, "effects", "shake", "reach", {"", "Shake reach", 0, 12, 0.5}),
                  parameter_knob(words.tags, "effects", "shake", "speed", {"", "Shake speed", 0, 4, 0.1})});
    return knobs;
}

std::string tuned_settings(const std::vector<Knob>& knobs, std::string_view indent) {
    std::string yaml;
    std::string last;
    for (const Knob& knob : knobs) {
        if (knob.value == knob.first) continue;
        // Knobs that share a group are neighbours, so a key is written only where the path leaves the last one.
        std::string margin(indent);
        for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1, margin += "  ") {
            end = knob.path.find('.', start);
            const std::string key = knob.path.substr(start, end - start);
            if (end == std::string::npos) {
                yaml += fmt::format("{}{}: {}\n", margin, key, to_string(Value(knob.value)));
            } else if (!last.starts_with(knob.path.substr(0, end + 1))) {
                yaml += fmt::format("{}{}:\n", margin, key);
            }
        }
        last = knob.path;
    }
    return yaml;
}

}  // namespace katari
