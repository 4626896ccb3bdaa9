#include "script/steps/step_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/require.hpp"
#include "base/unicode.hpp"
#include "script/steps/slips.hpp"

namespace katari {
namespace {

void report_unknown_step(const Field& first, const NameTable& speakers) {
    const std::string_view key = first.key.text();
    const std::string word = fold(key);
    if (word == "then" || word == "else") {
        first.key.error("unknown-key", fmt::format("this `{}` has no `if`", word),
                        "Remove its dash, and line it up with the `if` that it belongs to.");
        return;
    }
    if (reserved_words().find(key)) {
        first.key.error("unknown-key", fmt::format("{} cannot start a step", code_span(key)),
                        fmt::format("A step starts with a speaker, or with {}.", step_words().listed()));
        return;
    }
    NameTable known = speakers;
    for (const std::string& each : step_words().spellings()) known.add(each);
    const std::string hint =
        known.suggest(key, "Declare them under `speakers`. If this is narration, put the whole line in single quotes.");
    first.key.error("unknown-speaker", fmt::format("there is no speaker or step {}", code_span(key)),
                    std::string(hint_for_foreign_step(word).value_or(hint)));
}

bool is_if(const Field& field) {
    return fold(field.key.text()) == guard_key().key;
}

/// `if` starts a step only where nothing else does.
bool starts_step(const Field& field, const NameTable& speakers) {
    return speakers.find(field.key.text()) || (step_words().find(field.key.text()) && !is_if(field));
}

/// Removes and gives the field that says what the step is. Nothing, after a report, if none does.
std::optional<Field> take_head(std::vector<Field>& fields, const NameTable& speakers) {
    auto head = std::ranges::find_if(fields, [&](const Field& field) { return starts_step(field, speakers); });
    if (head == fields.end()) {
        static const NameTable branches = option_names(rows_for("if"));
        const auto is_branch = [](const Field& field) { return branches.find(field.key.text()).has_value(); };
        const auto unknown =
            std::ranges::find_if(fields, [](const Field& field) { return !reserved_words().find(field.key.text()); });
        // Beside an unknown key, an `if` is more likely to guard a misspelt speaker's line than to be the step.
        if (unknown == fields.end() || std::ranges::any_of(fields, is_branch) || is_if(fields.front()))
            head = std::ranges::find_if(fields, is_if);
        if (head == fields.end()) {
            report_unknown_step(unknown == fields.end() ? fields.front() : *unknown, speakers);
            return std::nullopt;
        }
    }
    const Field taken = *head;
    fields.erase(head);
    return taken;
}

void drop_second_steps(const Field& head, std::vector<Field>& fields, const NameTable& speakers) {
    std::erase_if(fields, [&](const Field& field) {
        if (!starts_step(field, speakers)) return false;
        // A speaker may have the name of an option, such as `color`.
        if (option_names(rows_for(fold(head.key.text()))).find(field.key.text())) return false;
        field.key.error(
            "two-steps",
            fmt::format("{} and {} are in one step", code_span(head.key.text()), code_span(field.key.text())),
            "Start each step with its own `- `.");
        return true;
    });
}

/// What messages call the step.
std::string name_of(const StepSpec& row) {
    if (row.word.empty()) return "a line";
    if (rows_for(row.word).size() == 1) return code_span(row.word);
    return code_span(fmt::format("{}: {}", row.word, row.value.words[0]));
}

}  // namespace

std::optional<std::string_view> Argument::text() const {
    if (!node_) return std::nullopt;
    return node_->is_text() ? node_->text() : read_text(*node_, code_span(key_));
}

std::optional<double> Argument::number(std::optional<double> least) const {
    KATARI_REQUIRE(spec_.kind == ValueKind::number);
    if (!node_) return std::nullopt;
    return read_number(*node_, code_span(key_), least.value_or(spec_.range.least), spec_.range.most);
}

std::optional<bool> Argument::boolean() const {
    KATARI_REQUIRE(spec_.kind == ValueKind::boolean);
    return node_ ? read_boolean(*node_, code_span(key_)) : std::nullopt;
}

std::optional<Color> Argument::color() const {
    KATARI_REQUIRE(spec_.kind == ValueKind::color);
    return node_ ? read_color(*node_, code_span(key_)) : std::nullopt;
}

std::optional<std::size_t> Argument::word_number() const {
    KATARI_REQUIRE(spec_.kind == ValueKind::word);
    return node_ ? read_word(*node_, code_span(key_), spec_.words) : std::nullopt;
}

Arguments::Arguments(std::span<const Field> fields, std::span<const KeySpec> specs, bool takes_guard,
                     std::string_view what)
    : specs_(specs), takes_guard_(takes_guard) {
    for (const Field& field : fields) {
        if (const KeySpec* spec = find_spec(fold(field.key.text()))) {
            given_.push_back({spec, field});
            continue;
        }
        NameTable known;
        if (takes_guard) known.add(guard_key().key);
        for (const KeySpec& spec : specs) known.add(spec.key);
        report_unknown_key(field.key, what, known);
    }
}

const KeySpec* Arguments::find_spec(std::string_view key) const {
    if (takes_guard_ && key == guard_key().key) return &guard_key();
    const auto spec = std::ranges::find(specs_, key, &KeySpec::key);
    return spec != specs_.end() ? &*spec : nullptr;
}

Argument Arguments::operator[](std::string_view key) {
    const KeySpec* spec = find_spec(key);
    KATARI_REQUIRE(spec != nullptr);
    const auto given = std::ranges::find(given_, spec, &Given::spec);
    if (given == given_.end()) return {spec->key, spec->value, std::nullopt};
    given->was_read = true;
    return {spec->key, spec->value, given->field.value};
}

void Arguments::report_unread() const {
    for (const Given& given : given_) {
        if (given.was_read) continue;
        given.field.key.error("unused-option", fmt::format("{} has no effect on this step", code_span(given.spec->key)),
                              "Remove it, or change what makes it pointless, such as `none` or `with: cut`.");
    }
}

StepReader::StepReader(const StepSpec& spec, std::optional<Index<Speaker>> speaker, Field head,
                       std::span<const Field> options)
    : spec_(&spec),
      speaker_(speaker),
      head_(head),
      options_(options, spec.options, spec.word != guard_key().key, options.empty() ? "" : name_of(spec)) {}

std::optional<StepReader> StepReader::read(Node step, const NameTable& speakers) {
    std::vector<Field> fields = read_mapping(step, "a step");
    const std::optional<Field> head = fields.empty() ? std::nullopt : take_head(fields, speakers);
    if (!head) return std::nullopt;
    drop_second_steps(*head, fields, speakers);

    const std::optional<std::size_t> speaker = speakers.find(head->key.text());
    const std::string word = speaker ? "" : fold(head->key.text());
    const StepSpec* row = row_for_value(rows_for(word), head->value.text());
    if (row == nullptr) {
        read_word(head->value, code_span(word), words_for(word));  // For its report.
        return std::nullopt;
    }
    return StepReader(*row, speaker ? std::optional(Index<Speaker>(*speaker)) : std::nullopt, *head, fields);
}

}  // namespace katari
