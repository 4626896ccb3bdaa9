#include "markup/branches.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

using By = Select::By;

void begin_select(By by, const WrittenTag& written, const Scope& scope, MarkupBuilder& builder) {
    Select select{by};
    std::vector<Fault> faults;
    if (by == By::condition) {
        select.subject = parse_condition(written.arguments, scope, faults).value_or(Expression{});
    } else if (select.varies()) {
        if (!written.arguments.empty()) {
            faults.push_back({"unknown-parameter", 0, fmt::format("`{}` takes no values", written.name),
                              fmt::format("Write `[{0}]one[or]another[/{0}]`.", written.name)});
        }
    } else if (auto subject = parse_expression(written.arguments, scope, faults)) {
        const Type wanted = by == By::gender ? Type::text : Type::number;
        if (subject->type() != wanted) {
            faults.push_back({"wrong-type", 0,
                              fmt::format("`{}` needs {}, but this is {}", written.name, describe(wanted),
                                          describe(subject->type())),
                              "Use `[if]` to branch on anything else."});
        }
        select.subject = std::move(*subject);
    }
    builder.report(std::move(faults), written.arguments_offset);
    builder.begin_select(std::move(select), written.offset);
}

/// The key of a `[case]`, in the form that `branch_for` looks for.
std::string case_key(const Select& select, const WrittenTag& written, MarkupBuilder& builder) {
    static const NameTable forms{"zero", "one", "two", "few", "many", "other"};
    const std::string_view key = trim(written.arguments);
    if (select.by == By::gender) return fold(key);
    if (const auto number = parse_number(key)) return to_string(Value(*number));
    if (!forms.find(key)) {
        builder.report({"bad-argument", written.arguments_offset,
                        fmt::format("{} is not a plural form", code_span(key)),
                        fmt::format("Use a number, or {}.", forms.listed())});
    }
    return fold(key);
}

/// Handles `[else]`, `[case]` and `[or]`, each of which ends one branch and begins the next.
void divide(const WrittenTag& written, MarkupBuilder& builder) {
    const Select* select = builder.open_select();
    const bool is_case = written.name == "case";
    const bool has_arguments = !written.arguments.empty();
    const bool fits = select != nullptr && select->varies() == (written.name == "or") && is_case == has_arguments &&
                      !(is_case && select->by == By::condition);
    if (!fits) {
        builder.report({"stray-tag", written.offset, fmt::format("this `[{}]` divides nothing", written.name),
                        "Write `[if condition]a[else]b[/if]`, `[plural n][case one]a[else]b[/plural]` or "
                        "`[cycle]a[or]b[/cycle]`."});
    } else if (written.name == "else") {
        builder.begin_branch(std::nullopt);
    } else {
        builder.begin_branch(is_case ? case_key(*select, written, builder) : "");
    }
}

}  // namespace

bool apply_branching_tag(const WrittenTag& written, const Scope& scope, MarkupBuilder& builder) {
    if (!written.closing && (written.name == "else" || written.name == "case" || written.name == "or")) {
        divide(written, builder);
        return true;
    }
    const auto tag = std::ranges::find(branching_tags, written.name, &BranchingTag::name);
    if (tag == branching_tags.end()) return false;
    if (written.closing) return builder.end_select(tag->by);
    begin_select(tag->by, written, scope, builder);
    return true;
}

}  // namespace katari
