#include "script/steps/step_table.hpp"

#include <algorithm>
#include <map>

#include "base/require.hpp"

namespace katari {
namespace {

/// Calls `visit` with each key of the table and what follows it.
void for_each_key(const auto& visit) {
    for (const StepSpec& row : step_table()) {
        if (!row.word.empty()) visit(row.word, row.value);
        for (const KeySpec& option : row.options) visit(option.key, option.value);
    }
    for (const KeySpec& key : option_keys()) visit(key.key, key.value);
}

}  // namespace

std::span<const StepSpec> step_table() {
    static const std::vector<StepSpec> table = [] {
        std::vector<StepSpec> rows = flow_steps();
        std::ranges::move(stage_steps(), std::back_inserter(rows));
        return rows;
    }();
    return table;
}

const KeySpec& guard_key() {
    static const KeySpec guard{"if", {ValueKind::condition}, "Only while this holds."};
    return guard;
}

const NameTable& step_words() {
    static const NameTable words = [] {
        NameTable found;
        for (const StepSpec& row : step_table()) {
            if (!row.word.empty()) found.add(row.word);
        }
        return found;
    }();
    return words;
}

std::span<const StepSpec> rows_for(std::string_view word) {
    const std::span<const StepSpec> table = step_table();
    const auto first = std::ranges::find(table, word, &StepSpec::word);
    return {first, std::find_if(first, table.end(), [word](const StepSpec& row) { return row.word != word; })};
}

const StepSpec* row_for_value(std::span<const StepSpec> rows, std::string_view value) {
    if (rows.size() == 1) return rows.data();
    const auto row =
        std::ranges::find_if(rows, [value](const StepSpec& each) { return each.value.words.find(value).has_value(); });
    return row != rows.end() ? &*row : nullptr;
}

NameTable words_for(std::string_view key) {
    NameTable words;
    for_each_key([&](std::string_view each, const ValueSpec& value) {
        if (each != key) return;
        for (const std::string& word : value.words.spellings()) words.add(word);
    });
    return words;
}

std::optional<ValueKind> kind_of_key(std::string_view key) {
    static const std::map<std::string_view, ValueKind> kinds = [] {
        std::map<std::string_view, ValueKind> found;
        for_each_key([&](std::string_view each, const ValueSpec& value) {
            const auto entry = found.emplace(each, value.kind).first;
            // How YAML is to be read depends on the key alone, since the step that it is in is not yet known.
            KATARI_REQUIRE(entry->second == value.kind);
        });
        return found;
    }();
    const auto found = kinds.find(key);
    return found != kinds.end() ? std::optional(found->second) : std::nullopt;
}

NameTable option_names(std::span<const StepSpec> rows) {
    NameTable names;
    for (const StepSpec& row : rows) {
        if (row.word != guard_key().key) names.add(guard_key().key);
        for (const KeySpec& option : row.options) names.add(option.key);
    }
    return names;
}

NameTable names_of(std::span<const KeySpec> keys) {
    NameTable names;
    for (const KeySpec& key : keys) names.add(key.key);
    return names;
}

}  // namespace katari
