#include "live/sliders.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "base/match.hpp"
#include "script/themes/theme_settings.hpp"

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
Slider parameter_slider(const SignatureTable& table, std::string_view group, std::string_view effect,
                        std::string_view name, Slider slider) {
    const Parameter& parameter = *std::ranges::find(table.find(effect)->parameters, name, &Parameter::name);
    slider.path = fmt::format("{}.{}.parameters.{}", group, effect, name);
    slider.least = std::clamp(slider.least, parameter.least, parameter.most);
    slider.most = std::clamp(slider.most, parameter.least, parameter.most);
    slider.initial = slider.value = std::get<double>(parameter.default_value);
    return slider;
}

}  // namespace

void Slider::set(double wanted) {
    value = std::round(std::clamp(std::round(wanted / step) * step, least, most) * 1000) / 1000;
}

std::vector<Slider> sliders_of(Theme theme) {
    std::vector<Slider> sliders{{"text.beat", "Beat", 0, 0.2, 0.005},
                                {"text.wide_beat", "Beat, wide characters", 0, 0.3, 0.005},
                                {"text.comma_rest", "Rest at a comma", 0, 1, 0.02},
                                {"text.stop_rest", "Rest at a full stop", 0, 1, 0.02},
                                {"text.spacing", "Spacing", 0, 10, 0.2},
                                {"emphasis.beat", "Emphasis beat", 0, 0.5, 0.01},
                                {"emphasis.wide_beat", "Emphasis beat, wide", 0, 0.6, 0.01},
                                {"emphasis.jolt", "Emphasis jolt", 0, 20, 0.5}};
    for (Slider& slider : sliders) slider.initial = slider.value = setting_value(theme, slider.path);
    const Vocabulary& words = theme.vocabulary;
    sliders.insert(sliders.end(),
                   {parameter_slider(words.entrances, "entrances", "rise", "distance", {"", "Rise offset", -60, 60, 1}),
                    parameter_slider(words.entrances, "entrances", "rise", "duration", {"", "Rise time", 0, 1, 0.01}),
                    parameter_slider(words.entrances, "entrances", "slam", "distance", {"", "Slam offset", -60, 60, 1}),
                    parameter_slider(words.entrances, "entrances", "slam", "duration", {"", "Slam time", 0, 0.5, 0.01}),
                    parameter_slider(words.tags, "effects", "shake", "reach", {"", "Shake reach", 0, 12, 0.5}),
                    parameter_slider(words.tags, "effects", "shake", "speed", {"", "Shake speed", 0, 4, 0.1})});
    return sliders;
}

std::string tuned_settings(const std::vector<Slider>& sliders, std::string_view indent) {
    std::string yaml;
    std::string last;
    for (const Slider& slider : sliders) {
        if (slider.value == slider.initial) continue;
        // Sliders that share a group are neighbours, so a key is written only where the path leaves the last one.
        std::string margin(indent);
        for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1, margin += "  ") {
            end = slider.path.find('.', start);
            const std::string key = slider.path.substr(start, end - start);
            if (end == std::string::npos) {
                yaml += fmt::format("{}{}: {}\n", margin, key, to_string(Value(slider.value)));
            } else if (!last.starts_with(slider.path.substr(0, end + 1))) {
                yaml += fmt::format("{}{}:\n", margin, key);
            }
        }
        last = slider.path;
    }
    return yaml;
}

}  // namespace katari
