#include "script/step_keys.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

void report_unknown_step(const Field& first, const NameTable& speakers) {
    const std::string_view key = first.key.text();
    const std::string word = fold(key);
    if (word == "then" || word == "else") {
        return first.key.error("unknown-key", fmt::format("this `{}` has no `if`", word),
                               "Remove its dash, and line it up with the `if` that it belongs to.");
    }
    if (reserved_words().find(key)) {
        return first.key.error("unknown-key", fmt::format("{} cannot start a step", code_span(key)),
                               fmt::format("A step starts with a speaker, or with {}.", step_words().listed()));
    }
    NameTable known = speakers;
    for (const std::string& each : step_words().spellings()) known.add(each);
    first.key.error("unknown-speaker", fmt::format("there is no speaker or step {}", code_span(key)),
                    known.suggest(key,
                                  "Declare them under `speakers`. If this is narration, put the whole line in "
                                  "single quotes."));
}

}  // namespace

const NameTable& options_of(const std::string& word) {
    static const NameTable usual{"if"};
    static const std::map<std::string, NameTable> others{
        {"", {"if", "id", "face", "voice", "interrupt"}},
        {"say", {"if", "id", "voice", "interrupt"}},
        {"if", {"then", "else"}},
        {"choice", {"if", "timeout", "default"}},
        {"ask", {"if", "prompt"}},
        {"background", {"if", "with", "time"}},
        {"show", {"if", "face", "at", "with", "time", "scale", "flip", "tint", "order"}},
        {"hide", {"if", "face", "at", "with", "time"}},
        {"music", {"if", "volume", "fade", "loop", "loop_end"}},
        {"ambience", {"if", "volume", "fade", "loop", "loop_end"}},
        {"sound", {"if", "volume", "fade"}},
        {"camera", {"if", "time", "at", "to", "strength", "color"}},
        {"card", {"if", "time"}},
        {"weather", {"if", "strength"}},
    };
    const auto found = others.find(word);
    return found == others.end() ? usual : found->second;
}

const NameTable& option_keys() {
    static const NameTable keys{"text", "if", "once", "then", "goto", "id"};
    return keys;
}

std::optional<StepKeys> read_step_keys(Node step, const NameTable& speakers) {
    std::vector<Field> fields = read_mapping(step, "a step");
    if (fields.empty()) return std::nullopt;
    const auto is_if = [](const Field& field) { return fold(field.key.text()) == "if"; };
    const auto starts_step = [&](const Field& field) {
        return speakers.find(field.key.text()) || (step_words().find(field.key.text()) && !is_if(field));
    };
    const auto is_unknown = [](const Field& field) { return !reserved_words().find(field.key.text()); };
    const auto is_branch = [](const Field& field) { return options_of("if").find(field.key.text()).has_value(); };

    auto main = std::ranges::find_if(fields, starts_step);
    const auto unknown = std::ranges::find_if(fields, is_unknown);
    if (main == fields.end() &&
        (unknown == fields.end() || std::ranges::any_of(fields, is_branch) || is_if(fields[0]))) {
        main = std::ranges::find_if(fields, is_if);
    }
    if (main == fields.end()) {
        report_unknown_step(unknown == fields.end() ? fields.front() : *unknown, speakers);
        return std::nullopt;
    }
    const Field head = *main;
    fields.erase(main);
    std::erase_if(fields, [&](const Field& field) {
        // A speaker may have the name of an option, such as `color`.
        if (!starts_step(field) || options_of(fold(head.key.text())).find(field.key.text())) return false;
        field.key.error(
            "two-steps",
            fmt::format("{} and {} are in one step", code_span(head.key.text()), code_span(field.key.text())),
            "Start each step with its own `- `.");
        return true;
    });

    const auto speaker = speakers.find(head.key.text());
    std::string word = speaker ? "" : fold(head.key.text());
    Fields options(fields, speaker ? "a line" : code_span(word), options_of(word));
    return StepKeys{speaker ? std::optional(Index<Speaker>(*speaker)) : std::nullopt, std::move(word), head.key,
                    head.value, std::move(options)};
}

}  // namespace katari
