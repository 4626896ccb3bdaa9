#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "manual/step_reference.hpp"
#include "script/yaml/grammar.hpp"

namespace katari {
namespace {

using Schema = nlohmann::ordered_json;

Schema of_types(std::initializer_list<const char*> types) {
    return {{"type", std::vector(types)}};
}

/// An editor's YAML parser reads `1.10` or `No` as something else, where Katari keeps the text.
Schema any_text() {
    return of_types({"string", "number", "boolean", "null"});
}

Schema reference_to(std::string_view definition) {
    return {{"$ref", fmt::format("#/definitions/{}", definition)}};
}

Schema list_of(std::string_view definition) {
    return {{"type", "array"}, {"items", reference_to(definition)}};
}

Schema one_of(const NameTable& words) {
    return {{"enum", std::vector(words.spellings().begin(), words.spellings().end())}};
}

Schema described(std::string_view meaning, const Schema& schema) {
    Schema whole{{"description", meaning}};
    whole.update(schema);
    return whole;
}

Schema schema_of(const ValueSpec& value) {
    using enum ValueKind;
    switch (value.kind) {
        case nothing: return {{"type", "null"}};
        case markup:
        case ending: return any_text();
        case number: return {{"type", "number"}, {"minimum", value.range.least}, {"maximum", value.range.most}};
        case boolean: return {{"type", "boolean"}};
        case color: return {{"type", "string"}, {"pattern", "^#([0-9A-Fa-f]{3}|[0-9A-Fa-f]{6}|[0-9A-Fa-f]{8})$"}};
        case word: return one_of(value.words);
        case spot: {
            const Schema pair{{"type", "array"}, {"items", {{"type", "number"}}}, {"minItems", 2}, {"maxItems", 2}};
            const Schema pair_in_text{{"type", "string"}, {"pattern", ","}};
            return {{"anyOf", Schema::array({one_of(value.words), pair_in_text, pair})}};
        }
        case condition: return of_types({"string", "boolean"});
        case steps: return list_of("anyStep");
        case options: return list_of("anyOption");
        case name:
        case assignment:
        case variable:
        case scene:
        case option_id:
        case face:
        case figure:
        case backdrop:
        case sound:
        case track: break;
    }
    return of_types({"string", "number"});
}

/// Every key of every step, for an editor to complete. What holds for one step alone is in `limits_of`.
Schema all_step_keys() {
    Schema keys{{guard_key().key, described(guard_key().meaning, schema_of(guard_key().value))}};
    const auto add = [&](std::string_view key, std::string_view meaning, ValueSpec value) {
        value.words = words_for(key);
        Schema schema = described(meaning, schema_of(value));
        // A key's range differs from step to step.
        schema.erase("minimum");
        schema.erase("maximum");
        if (!key.empty()) keys.emplace(std::string(key), std::move(schema));
    };
    for (const StepSpec& row : step_table()) {
        const bool is_one_of_several = rows_for(row.word).size() > 1;
        add(row.word, is_one_of_several ? words_for(row.word).listed() + '.' : std::string(row.meaning), row.value);
        for (const KeySpec& option : row.options) add(option.key, option.meaning, option.value);
    }
    return keys;
}

/// The keys that a step of this row may have, and the ranges of its numbers.
Schema limits_of(const StepSpec& row) {
    NameTable keys = option_names({&row, 1});
    keys.add(row.word);
    Schema limits{{"propertyNames", one_of(keys)}};
    if (row.value.kind == ValueKind::number || row.value.kind == ValueKind::word)
        limits["properties"][std::string(row.word)] = schema_of(row.value);
    for (const KeySpec& option : row.options) {
        if (option.value.kind == ValueKind::number)
            limits["properties"][std::string(option.key)] = schema_of(option.value);
    }
    return limits;
}

/// A speaker's line or an `if` has no word to hang its limits on. It may have any key that could be a speaker's id.
Schema limits_without_a_word() {
    Schema words = Schema::array();
    for (const std::string& word : step_words().spellings()) {
        if (word != guard_key().key) words.push_back({{"required", Schema::array({word})}});
    }
    const NameTable of_a_line = option_names(rows_for(""));
    const NameTable of_an_if = option_names(rows_for(guard_key().key));
    NameTable refused;
    for (const std::string& key : reserved_words().spellings()) {
        if (!step_words().find(key) && !of_a_line.find(key) && !of_an_if.find(key)) refused.add(key);
    }
    words.push_back({{"propertyNames", {{"not", one_of(refused)}}}});
    return words;
}

Schema step_schema() {
    Schema limits = Schema::object();
    for (const std::string& word : step_words().spellings()) {
        // `if` is also an option of every other step.
        if (word == guard_key().key) continue;
        Schema rows = Schema::array();
        for (const StepSpec& row : rows_for(word)) rows.push_back(limits_of(row));
        limits[word] = rows.size() == 1 ? rows.front() : Schema{{"anyOf", rows}};
    }
    return {{"type", "object"},
            {"minProperties", 1},
            {"additionalProperties", described(rows_for("").front().meaning, any_text())},
            {"properties", all_step_keys()},
            {"dependencies", limits},
            {"anyOf", limits_without_a_word()}};
}

Schema option_schema() {
    Schema option{{"type", "object"}, {"required", Schema::array({"text"})}, {"additionalProperties", false}};
    for (const KeySpec& key : option_keys())
        option["properties"][std::string(key.key)] = described(key.meaning, schema_of(key.value));
    return option;
}

/// Pretty-prints JSON with a row for each member of an object, but keeps each key's own schema on one row.
std::string laid_out(const Schema& schema, std::size_t depth) {
    constexpr std::size_t depth_of_a_key = 4;
    if (!schema.is_object() || depth == depth_of_a_key || schema.size() < 2) return schema.dump();
    const std::string indent(2 * depth, ' ');
    std::vector<std::string> members;
    for (const auto& [key, member] : schema.items())
        members.push_back(fmt::format("{}  {}: {}", indent, Schema(key).dump(), laid_out(member, depth + 1)));
    return fmt::format("{{\n{}\n{}}}", fmt::join(members, ",\n"), indent);
}

}  // namespace

std::string scenes_schema() {
    const auto text_or = [](std::string_view meaning, std::string_view definition) {
        return Schema{{"anyOf", Schema::array({described(meaning, any_text()), reference_to(definition)})}};
    };
    Schema scene = described("A scene's steps.", of_types({"array", "null"}));
    scene["items"] = reference_to("anyStep");
    const Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                        {"$comment", "Generated from Katari's table of steps."},
                        {"title", "Katari scenes"},
                        {"type", "object"},
                        {"additionalProperties", reference_to("scene")},
                        {"definitions",
                         {{"scene", scene},
                          {"anyStep", text_or("Narration, or end or return.", "step")},
                          {"anyOption", text_or("An option's text.", "option")},
                          {"step", step_schema()},
                          {"option", option_schema()}}}};
    return laid_out(schema, 0) + '\n';
}

}  // namespace katari
