#include "support/stories.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/match.hpp"
#include "live/bundles.hpp"
#include "playback/box_layout.hpp"
#include "playback/events.hpp"
#include "story/director.hpp"

namespace katari {

std::string story_with(std::string_view steps) {
    std::string story =
        "speakers: {mara: Mara, 小明: 小明}\nvariables: {trust: 0, name: Rin, paid: false}\nscenes:\n  start:\n";
    for (std::size_t start = 0; start < steps.size();) {
        const std::size_t end = std::min(steps.find('\n', start), steps.size());
        story += fmt::format("    {}\n", steps.substr(start, end - start));
        start = end + 1;
    }
    return story;
}

LoadedStory load_text(std::string_view yaml) {
    const Folder folder;
    return load_story(folder.write("tale.yaml", yaml));
}

LoadedStory load_clean(std::string_view yaml) {
    LoadedStory loaded = load_text(yaml);
    if (!loaded.diagnostics.empty()) throw Error(format_for_terminal(loaded.diagnostics));
    return loaded;
}

Strings places_and_codes(const std::vector<Diagnostic>& diagnostics) {
    Strings found;
    for (const Diagnostic& each : diagnostics) {
        found.push_back(fmt::format("{}:{} {}", each.position.line, each.position.column, each.code));
    }
    return found;
}

Strings transcript(const Story& story, const std::vector<std::size_t>& picks) {
    Strings told;
    auto pick = picks.begin();
    StoryState state;
    Director director(story, state);
    for (director.begin(story.start, fresh_memory(story.scope, 1));;) {
        told.push_back(match(
            describe_moment(story, state).value(),
            [](const event::Line& line) { return line.speaker ? *line.speaker + ": " + line.text : line.text; },
            [](const event::Choice& choice) { return fmt::format("? {}", fmt::join(choice.options, " | ")); },
            [](const event::End& end) { return end.ending ? "end " + *end.ending : "end"; },
            [](const auto& /*other*/) { return std::string(); }));
        if (state.moment == Moment::line) {
            director.proceed();
        } else if (state.moment == Moment::choice && pick != picks.end()) {
            director.choose(*pick++ - 1);
        } else {
            return told;
        }
    }
}

Strings transcript(std::string_view yaml, const std::vector<std::size_t>& picks) {
    return transcript(load_clean(yaml).story, picks);
}

const Theme& default_theme() {
    static const Theme theme = built_in_theme();
    return theme;
}

Typesetter& shared_typesetter() {
    static Typesetter typesetter;
    return typesetter;
}

std::shared_ptr<StoryBundle> bundle_of(LoadedStory loaded) {
    return open_bundle(std::move(loaded), require_language({}), {&shared_typesetter(), [](Typesetter*) {}}).bundle;
}

RichText rich(std::string_view markup, const Theme& theme) {
    std::vector<Fault> faults;
    const Markup parsed = parse_markup(markup, theme.vocabulary, {}, faults);
    if (!faults.empty()) throw Error(fmt::format("{}: {}", markup, faults.front().message));
    Memory memory;
    return resolve(parsed, memory);
}

AnimatedText animated(std::string_view markup, double speed, Motion motion, const Theme& theme) {
    return animate_in_box(rich(markup, theme), {theme, shared_typesetter(), "", speed, motion}).text;
}

std::string random_text(std::mt19937& random, const Strings& pieces, std::size_t most) {
    std::string text;
    for (std::size_t count = 1 + random() % most; count > 0; --count) text += pieces[random() % pieces.size()];
    return text;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace katari
