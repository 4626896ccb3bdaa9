#include "markup/builder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/require.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

Fault never_closed(std::string_view opener, std::size_t offset) {
    if (is_ascii_letter(character_at(opener, 0))) {
        return {"unclosed-span", offset, fmt::format("this `[{}]` is never closed", opener),
                fmt::format("Close it with `[/{}]`.", opener)};
    }
    return {"unclosed-span", offset, fmt::format("this `{}` is never closed", opener),
            fmt::format("Close it with `{}` straight after its last word, or write `\\{}` for the sign itself.", opener,
                        opener == "**" ? "*\\*" : opener)};
}

}  // namespace

template <class What>
void MarkupBuilder::add_mark(What what, std::size_t offset) {
    markup_.marks.push_back({end_index(markup_.text), static_cast<std::uint32_t>(offset), std::move(what)});
}

void MarkupBuilder::add_value(Expression expression, std::size_t offset) {
    add_mark(InsertValue{std::move(expression)}, offset);
    ++values_;
}

void MarkupBuilder::add_command(Tag tag, std::size_t offset) {
    add_mark(GiveCommand{std::move(tag)}, offset);
}

void MarkupBuilder::open(std::string_view opener, std::span<const Tag> tags, std::size_t offset) {
    if (open_.size() == limits::nesting) {
        report({"limit", offset, fmt::format("spans nest deeper here than the limit of {}", limits::nesting),
                "Close some of them first."});
    }
    const std::uint32_t first_span = spans_;
    for (const Tag& tag : tags) {
        add_mark(OpenSpan{tag, spans_}, offset);
        ++spans_;
    }
    open_.push_back({std::string(opener), offset, first_span, spans_, content()});
}

void MarkupBuilder::close(std::string_view opener) {
    const auto opened = innermost(opener);
    KATARI_REQUIRE(opened != open_.end());
    for (std::uint32_t span = opened->first_span; span < opened->end_span; ++span) add_mark(CloseSpan{span});
    open_.erase(opened);
}

void MarkupBuilder::abandon(std::string_view opener) {
    // An opener with no tags was faulty, and has been reported already.
    if (const auto opened = innermost(opener); opened->first_span < opened->end_span) {
        report(never_closed(opener, opened->offset));
    }
    close(opener);
}

bool MarkupBuilder::is_open(std::string_view opener) const {
    return innermost(opener) != open_.end();
}

bool MarkupBuilder::is_empty(std::string_view opener) const {
    return innermost(opener)->content_before == content();
}

void MarkupBuilder::begin_select(Select select, std::size_t offset) {
    const bool starts_with_a_branch = select.by == Select::By::condition || select.varies();
    selects_.push_back({offset, markup_.marks.size(), open_.size()});
    add_mark(std::move(select), offset);
    if (starts_with_a_branch) begin_branch("true");
}

const Select* MarkupBuilder::open_select() const {
    const auto* select = selects_.empty() ? nullptr : &std::get<Select>(markup_.marks[selects_.back().head].what);
    return select != nullptr && select->otherwise == 0 ? select : nullptr;
}

void MarkupBuilder::begin_branch(std::optional<std::string> key) {
    KATARI_REQUIRE(!selects_.empty());
    abandon_branch_spans();
    OpenSelect& current = selects_.back();
    if (select_of(current).branches.empty() &&
        !trim(std::string_view(markup_.text).substr(markup_.marks[current.head].at)).empty()) {
        report({"stray-tag", current.offset, "the text after this tag is in no branch, and would never be shown",
                "Start with `[case …]`."});
    }
    current.exits.push_back(markup_.marks.size());
    add_mark(SkipTo{});
    const std::uint32_t target = add_skip_target();
    if (key) {
        select_of(current).branches.push_back({std::move(*key), target});
    } else {
        select_of(current).otherwise = target;
    }
}

bool MarkupBuilder::end_select(Select::By by) {
    if (selects_.empty() || select_of(selects_.back()).by != by) return false;
    if (open_select() != nullptr) {
        if (by != Select::By::condition && !open_select()->varies()) {
            report({"missing-else", selects_.back().offset, "this has no `[else]`, so some values would show nothing",
                    "End it with `[else]` and the form for every other value."});
        }
        begin_branch(std::nullopt);
    }
    abandon_branch_spans();
    const std::uint32_t end = add_skip_target();
    for (const std::size_t exit : selects_.back().exits) std::get<SkipTo>(markup_.marks[exit].what).target = end;
    selects_.pop_back();
    return true;
}

void MarkupBuilder::report(std::vector<Fault> faults, std::size_t offset) {
    for (Fault& fault : faults) {
        fault.offset += offset;
        report(std::move(fault));
    }
}

Markup MarkupBuilder::finish() {
    while (!selects_.empty()) {
        const Select::By by = select_of(selects_.back()).by;
        const std::string_view name = std::ranges::find(branching_tags, by, &BranchingTag::by)->name;
        report(never_closed(name, selects_.back().offset));
        end_select(by);
    }
    abandon_branch_spans();
    return std::move(markup_);
}

std::vector<MarkupBuilder::OpenSpans>::const_iterator MarkupBuilder::innermost(std::string_view opener) const {
    for (std::size_t i = open_.size(); i > spans_outside(); --i) {
        if (open_[i - 1].opener == opener) return open_.begin() + static_cast<std::ptrdiff_t>(i - 1);
    }
    return open_.end();
}

void MarkupBuilder::abandon_branch_spans() {
    while (open_.size() > spans_outside()) abandon(open_.back().opener);
}

std::uint32_t MarkupBuilder::add_skip_target() {
    add_mark(SkipTarget{});
    return static_cast<std::uint32_t>(markup_.marks.size() - 1);
}

}  // namespace katari
