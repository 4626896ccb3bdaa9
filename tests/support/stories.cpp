#include "support/stories.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "story/director.hpp"
#include "vfs/memory_files.hpp"

namespace katari {
namespace {

std::string told_of(const StoryState& state) {
    if (state.moment == Moment::end) return state.ending ? "end " + *state.ending : "end";
    if (state.moment == Moment::line) {
        const SpokenLine& line = state.line.value();
        return line.speaker ? line.name.plain() + ": " + line.plain() : line.plain();
    }
    Strings options;
    for (const OfferedOption& option : state.options) options.push_back(option.text.plain());
    return options.empty() ? "" : fmt::format("? {}", fmt::join(options, " | "));
}

}  // namespace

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
    const auto files = std::make_shared<MemoryFiles>(MemoryFiles::Texts{{"tale.yaml", std::string(yaml)}});
    return load_story(StorySource{files, "tale.yaml"});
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
        told.push_back(told_of(state));
        if (state.moment == Moment::line) {
            director.apply(decision::Proceed{});
        } else if (state.moment == Moment::choice && pick != picks.end()) {
            director.apply(decision::Pick{*pick++ - 1});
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

RichText rich(std::string_view markup, const Theme& theme) {
    std::vector<Fault> faults;
    const Markup parsed = parse_markup(markup, theme.vocabulary, {}, faults);
    if (!faults.empty()) throw Error(fmt::format("{}: {}", markup, faults.front().message));
    Memory memory;
    return resolve(parsed, memory);
}

}  // namespace katari
