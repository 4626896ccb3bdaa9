#include "settings/settings.hpp"

#include <fmt/format.h>

#include "base/language.hpp"
#include "base/unicode.hpp"
#include "settings/languages.hpp"

namespace katari {
namespace {

[[noreturn]] void refuse(std::string_view key, std::string_view value, std::string_view allowed) {
    throw UsageError(fmt::format("the setting `{}` must be {}, not {}", key, allowed, code_span(value)));
}

/// An accessor for a nested member of a `Settings`, const or not: `member<&Settings::volumes, &Volumes::music>(s)` is
/// `s.volumes.music`. The functions below take one as `place`.
template <auto... path>
constexpr auto member = [](auto& settings) -> auto& {
    return (settings.*....*path);
};

/// A value of a member, and how it is offered.
template <class Value>
struct Named {
    Value value;
    const char* word;
    Phrase label;
};

/// A setting that takes one of a few words.
template <class Member, class Value>
Setting choice_setting(Member place, const char* key, Phrase label, const std::vector<Named<Value>>& values) {
    NameTable words;
    std::vector<Setting::Offer> offers;
    for (const Named<Value>& named : values) {
        words.add(named.word);
        offers.push_back({named.word, named.label});
    }
    const auto read = [=](const Settings& settings) {
        return std::string(std::ranges::find(values, place(settings), &Named<Value>::value)->word);
    };
    const auto write = [=](std::string_view word, Settings& settings) {
        const auto index = words.find(trim(word));
        if (!index) refuse(key, word, words.listed());
        place(settings) = values[*index].value;
    };
    return {key, label, std::move(offers), read, write};
}

template <class Member, class Value = bool>
Setting on_off_setting(Member place, const char* key, Phrase label, Value off = false, Value on = true) {
    return choice_setting(place, key, label, std::vector<Named<Value>>{{off, "false", "Off"}, {on, "true", "On"}});
}

template <class Member>
Setting number_setting(Member place, const char* key, Phrase label, double least, double most,
                       std::vector<Setting::Offer> offers) {
    return {key, label, std::move(offers), [=](const Settings& settings) { return fmt::format("{}", place(settings)); },
            [=](std::string_view value, Settings& settings) {
                const auto given = parse_number(trim(value));
                if (!given || *given < least || *given > most)
                    refuse(key, value, fmt::format("a number from {} to {}", least, most));
                place(settings) = static_cast<std::decay_t<decltype(place(settings))>>(*given);
            }};
}

template <class Member>
Setting percent_setting(Member place, const char* key, Phrase label, int least = 0, int most = 100, int step = 10) {
    std::vector<Setting::Offer> offers;
    for (int percent = least; percent <= most; percent += step)
        offers.push_back({fmt::format("{}", percent / 100.0), {}, fmt::format("{}%", percent)});
    return number_setting(place, key, label, least / 100.0, most / 100.0, std::move(offers));
}

/// It has no offers here, since they are the languages of whichever story is played.
Setting language_setting() {
    return {"language",
            "Language",
            {},
            [](const Settings& settings) { return settings.language; },
            [](std::string_view value, Settings& settings) {
                if (value != original_language && !is_language_tag(value))
                    refuse("language", value, "a tag such as en or zh-Hant");
                settings.language = value;
            }};
}

Setting font_setting() {
    std::vector<Setting::Offer> offers{{"", Phrase("The story's own")}};
    for (const char* family :
         {"Atkinson Hyperlegible", "OpenDyslexic", "Noto Sans", "Noto Serif", "DejaVu Sans", "Verdana"})
        offers.push_back({family, {}, family});
    return {"font", "Font", std::move(offers), [](const Settings& settings) { return settings.legibility.font; },
            [](std::string_view value, Settings& settings) { settings.legibility.font = trim(value); }};
}

}  // namespace

const std::vector<Setting>& all_settings() {
    using S = Settings;
    static const std::vector<Setting> table{
        language_setting(),
        number_setting(member<&S::preferences, &Preferences::text_speed>, "text_speed", "Text speed", 0, 1000,
                       {{"0.5", Phrase("Slow")},
                        {"0.75", Phrase("Gentle")},
                        {"1", Phrase("Normal")},
                        {"1.5", Phrase("Brisk")},
                        {"2.5", Phrase("Rapid")},
                        {"0", Phrase("Instant")}}),
        percent_setting(member<&S::legibility, &Legibility::text_size>, "text_size", "Text size", 75, 200, 25),
        font_setting(),
        on_off_setting(member<&S::legibility, &Legibility::high_contrast>, "high_contrast", "High contrast"),
        percent_setting(member<&S::legibility, &Legibility::box_opacity>, "box_opacity", "Box opacity"),
        on_off_setting(member<&S::preferences, &Preferences::motion>, "reduce_motion", "Reduce motion", Motion::full,
                       Motion::reduced),
        choice_setting(member<&S::preferences, &Preferences::skip>, "skip", "Skip",
                       std::vector<Named<SkipPolicy>>{{SkipPolicy::read, "read", "Lines already read"},
                                                      {SkipPolicy::all, "all", "All lines"}}),
        on_off_setting(member<&S::preferences, &Preferences::timers>, "timers", "Time limits on choices"),
        on_off_setting(member<&S::captions>, "captions", "Captions for sounds"),
        on_off_setting(member<&S::speech>, "speech", "Read aloud"),
        on_off_setting(member<&S::full_screen>, "full_screen", "Full screen"),
        percent_setting(member<&S::volumes, &Volumes::master>, "volume", "Volume"),
        percent_setting(member<&S::volumes, &Volumes::music>, "music_volume", "Music"),
        percent_setting(member<&S::volumes, &Volumes::ambience>, "ambience_volume", "Ambience"),
        percent_setting(member<&S::volumes, &Volumes::voice>, "voice_volume", "Voices"),
        percent_setting(member<&S::volumes, &Volumes::effects>, "sound_volume", "Sound effects"),
        percent_setting(member<&S::volumes, &Volumes::cues>, "cue_volume", "Typing and menu sounds"),
        choice_setting(member<&S::renderer>, "renderer", "Drawing, from the next start",
                       std::vector<Named<RendererChoice>>{{RendererChoice::automatic, "auto", "Automatic"},
                                                          {RendererChoice::gpu, "gpu", "Graphics card"},
                                                          {RendererChoice::software, "software", "Software"}})};
    return table;
}

const Setting& find_setting(std::string_view key) {
    NameTable keys;
    for (const Setting& setting : all_settings()) keys.add(setting.key);
    if (const auto index = keys.find(key)) return all_settings()[*index];
    throw UsageError(fmt::format("there is no setting {}. {}", code_span(key),
                                 keys.suggest(key, fmt::format("Use {}.", keys.listed()))));
}

KeyAndValue split_assignment(std::string_view assignment, std::string_view option) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw UsageError(fmt::format("{} takes NAME=VALUE, but {} has no `=`", option, code_span(assignment)));
    }
    return {trim(assignment.substr(0, equals)), assignment.substr(equals + 1)};
}

Settings with_assignments(const std::vector<std::string>& assignments, Settings settings) {
    for (const std::string& assignment : assignments) {
        const auto [key, value] = split_assignment(assignment, "--setting");
        find_setting(key).write(value, settings);
    }
    return settings;
}

}  // namespace katari
