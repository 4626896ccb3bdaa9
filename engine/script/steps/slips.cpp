#include "script/steps/slips.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "script/yaml/grammar.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

/// Whether `value` is plainly what this kind of step takes, and not just some words.
bool is_value_for(const ValueSpec& spec, std::string_view value, const Story& story) {
    std::vector<Fault> ignored;
    switch (spec.kind) {
        case ValueKind::number: return parse_number(value).has_value();
        case ValueKind::word: return spec.words.find(value).has_value();
        case ValueKind::scene: return story.scope.scenes.find(value).has_value();
        case ValueKind::variable: return story.scope.variables.find(value).has_value();
        case ValueKind::assignment: return parse_assignment(value, story.scope, ignored).has_value();
        case ValueKind::condition: return parse_condition(value, story.scope, ignored).has_value();
        case ValueKind::figure: return story.speaker_ids.find(value) || is_image_file(value);
        case ValueKind::backdrop: return is_image_file(value);
        case ValueKind::sound:
        case ValueKind::track: return is_sound_file(value) || value == "none";
        case ValueKind::nothing:
        case ValueKind::markup:
        case ValueKind::ending:
        case ValueKind::name:
        case ValueKind::boolean:
        case ValueKind::color:
        case ValueKind::spot:
        case ValueKind::option_id:
        case ValueKind::face:
        case ValueKind::steps:
        case ValueKind::options: break;
    }
    return false;
}

/// The text with which an item of a list ends: itself, or the value of `speaker: text`.
std::optional<Node> closing_text(Node item) {
    if (item.kind() == Node::Kind::mapping) {
        const std::vector<Node> parts = item.children();
        if (parts.size() != 2 || step_words().find(parts[0].text())) return std::nullopt;
        item = parts[1];
    }
    return item.is_plain() ? std::optional(item) : std::nullopt;
}

void report_split_text(Node first, Node second) {
    const std::string_view before = first.text();
    const std::string_view after = second.text();
    const char32_t last = character_before(before, before.size());
    const bool is_glued = second.position().column == first.position().column + count_characters(before) + 1;
    const auto is_all_digits = [](std::string_view text) { return std::ranges::all_of(text, is_ascii_digit); };
    const bool is_list_of_numbers = is_all_digits(before) && is_all_digits(after) && after.size() != 3;
    const auto hint = [&](std::string_view comma) {
        return fmt::format("If it is one text, put it in quotes: '{}{}{}'. If it is two, put the second in quotes.",
                           before, comma, after);
    };
    if (is_glued && is_digit(last) && is_digit(character_at(after, 0)) && !is_list_of_numbers) {
        second.error("split-text", "inside brackets, YAML parts this number at its comma", hint(","));
    } else if (is_upper_case(character_at(before, 0)) && is_letter(last) && is_lower_case(character_at(after, 0)) &&
               !is_upper_case(character_at(after, 1)) && !step_words().find(after) && !find_glued_key(after)) {
        second.warn("split-text", "inside brackets, YAML starts a new item after this comma", hint(", "));
    }
}

}  // namespace

void report_step_as_narration(Node narration, const Story& story) {
    // Only a short row can be a step, and this is asked of every line of narration.
    constexpr std::size_t longest_step = 120;
    const std::string_view text = narration.text();
    if (!narration.is_plain() || text.size() > longest_step || !is_ascii_letter(character_at(text, 0))) return;
    const std::string_view typed = text.substr(0, text.find(' '));
    const std::string_view value = trim(text.substr(typed.size()));
    const std::string word = fold(typed);
    const auto fits = [&](const StepSpec& row) { return is_value_for(row.value, value, story); };
    // "Show Mara" and "Call home" are sentences.
    const bool may_be_step = typed == word || word == "set" || word == "goto";
    const bool is_step =
        value.empty() ? word == "end" || word == "return" : may_be_step && std::ranges::any_of(rows_for(word), fits);
    if (!is_step) return;
    narration.warn("step-as-text", "this looks like a step, but is shown as narration",
                   fmt::format("Write {} for the step, or put the narration in quotes.",
                               code_span(value.empty() ? word : fmt::format("{}: {}", word, value))));
}

void report_narration_as_step(const Field& head, const StepSpec& row) {
    const ValueKind kind = row.value.kind;
    // Any other step refuses a value that is prose.
    const bool takes_anything = kind == ValueKind::name || kind == ValueKind::ending || kind == ValueKind::number;
    if (!takes_anything || head.key.text() == row.word || !head.value.is_text()) return;
    head.key.warn(
        "text-as-step", fmt::format("this is the step `{}`, so it is not shown", row.word),
        fmt::format("If it is narration, put the whole line in quotes. If it is the step, write `{}:`.", row.word));
}

void report_split_texts(Node list) {
    if (list.kind() != Node::Kind::list) return;
    std::optional<Node> previous;
    for (auto item = list.first_child(); item; item = list.child_after(*item)) {
        // Only in brackets do two items share a row.
        if (previous && item->is_plain() && previous->position().line == item->position().line) {
            if (const auto text = closing_text(*previous)) report_split_text(*text, *item);
        }
        previous = item;
    }
}

std::optional<std::string_view> hint_for_foreign_step(std::string_view word) {
    static const std::map<std::string_view, std::string_view> hints{
        {"scene", "Write `background:` for a picture, or `goto:` for another scene."},
        {"bg", "Write `background:`."},
        {"jump", "Write `goto:`."},
        {"divert", "Write `goto:`."},
        {"menu", "Write `choice:`."},
        {"choices", "Write `choice:`."},
        {"options", "Write `choice:`."},
        {"play", "Write `music:` or `sound:`."},
        {"stop", "Write `music: none` or `ambience: none`."},
        {"bgm", "Write `music:`."},
        {"sfx", "Write `sound:`."},
        {"pause", "Write `wait:` and the seconds."},
        {"input", "Write `ask:` and a variable."},
        {"label", "Start another scene, and reach it with `goto:`."}};
    const auto found = hints.find(word);
    return found != hints.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace katari
