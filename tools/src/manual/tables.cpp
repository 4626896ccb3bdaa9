#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/diagnostic.hpp"
#include "manual/step_reference.hpp"

namespace katari {
namespace {

/// The words as "a, b or c", with no backticks.
std::string alternatives(const NameTable& words) {
    std::string text = words.listed();
    std::erase(text, '`');
    return text;
}

std::string describe_value(const ValueSpec& value) {
    using enum ValueKind;
    switch (value.kind) {
        case nothing: break;
        case markup: return "text";
        case ending:
        case name: return "name";
        case number: return fmt::format("{} to {}", value.range.least, value.range.most);
        case boolean: return "true or false";
        case color: return "'#RRGGBB'";
        case word: return alternatives(value.words);
        case spot: return "a position's name, or [x, y]";
        case condition: return "condition";
        case assignment: return "x = expression";
        case variable: return "variable";
        case scene: return "scene";
        case option_id: return "an option's id";
        case face: return "face";
        case figure: return "speaker or file";
        case backdrop: return "file or '#RRGGBB'";
        case sound: return "file";
        case track: return "file or none";
        case steps: return "[steps]";
        case options: return "[options]";
    }
    return {};
}

std::string as_written(std::string_view key, const ValueSpec& value) {
    return fmt::format("`{}{}{}`", key, value.kind == ValueKind::nothing ? "" : ": ", describe_value(value));
}

std::string table_of_keys(std::string_view heading, std::span<const KeySpec> keys) {
    std::vector<std::string> rows;
    for (const KeySpec& key : keys) {
        std::string row = fmt::format("| {} | {} |\n", as_written(key.key, key.value), key.meaning);
        if (std::ranges::count(rows, row) == 0) rows.push_back(std::move(row));
    }
    return fmt::format("| {} | Meaning |\n|---|---|\n{}", heading, fmt::join(rows, ""));
}

/// The steps of one topic, and then their options.
std::string tables_of_steps(StepSpec::Topic topic) {
    std::string text = "| Step | Options | Meaning |\n|---|---|---|\n";
    std::vector<KeySpec> options;
    for (const StepSpec& row : step_table()) {
        if (row.topic != topic) continue;
        std::vector<std::string> keys;
        for (const KeySpec& option : row.options) {
            keys.push_back(code_span(option.key));
            options.push_back(option);
        }
        text += fmt::format("| {} | {} | {} |\n", as_written(row.word.empty() ? "SPEAKER" : row.word, row.value),
                            fmt::join(keys, ", "), row.meaning);
    }
    return text + '\n' + table_of_keys("Option", options);
}

std::string table_named(std::string_view name) {
    if (name == "flow") return tables_of_steps(StepSpec::Topic::flow);
    if (name == "stage") return tables_of_steps(StepSpec::Topic::stage);
    if (name == "sound") return tables_of_steps(StepSpec::Topic::sound);
    if (name == "option") return table_of_keys("Key", option_keys());
    throw Error("there is no table " + code_span(name));
}

}  // namespace

std::string with_step_tables(std::string page) {
    constexpr std::string_view opener = "<!-- table: ";
    constexpr std::string_view closer = " -->\n";
    for (std::size_t at = page.find(opener); at != std::string::npos; at = page.find(opener, at + 1)) {
        const std::size_t name = at + opener.size();
        const std::size_t name_end = page.find(closer, name);
        const std::size_t end = page.find("<!-- end -->", name);
        if (name_end == std::string::npos || end == std::string::npos) throw Error("a table has no `<!-- end -->`");
        const std::size_t rows = name_end + closer.size();
        page.replace(rows, end - rows, '\n' + table_named(page.substr(name, name_end - name)) + '\n');
    }
    return page;
}

}  // namespace katari
