#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/language.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "markup/markup.hpp"

namespace katari {
namespace {

/// The numbers below `count`, in an order decided by `seed`.
std::vector<std::size_t> permutation(std::size_t count, std::uint64_t seed) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [seed](std::size_t each) { return combine(seed, each); });
    return order;
}

/// Which of `count` branches `[shuffle]` takes on showing number `turn`. Each comes once in a round, and none twice
/// running.
std::size_t shuffled(std::size_t count, std::size_t turn, std::uint64_t seed) {
    const std::size_t round = count > 2 ? turn / count : 0;
    std::vector<std::size_t> order = permutation(count, combine(seed, round));
    if (round > 0 && order.front() == permutation(count, combine(seed, round - 1)).back())
        std::swap(order[0], order[1]);
    return order[turn % count];
}

/// Runs a line's marks in order, copying the text between them.
class Resolver {
public:
    Resolver(const Markup& markup, Memory& memory, const ResolveContext& context, bool takes_longest = false)
        : markup_(markup), memory_(memory), context_(context), takes_longest_(takes_longest) {}

    RichText resolve() {
        while (next_ < markup_.marks.size()) {
            const Mark& mark = markup_.marks[next_];
            ++next_;
            rich_.text += slice(markup_.text, {copied_, mark.at});
            copied_ = mark.at;
            std::visit([this](const auto& what) { apply(what); }, mark.what);
        }
        rich_.text.append(markup_.text, copied_);
        return std::move(rich_);
    }

    /// After `resolve`.
    std::uint64_t branches_taken() const { return branches_taken_; }

private:
    ByteIndex here() const { return end_index(rich_.text); }

    void apply(const OpenSpan& open) {
        positions_.resize(open.span + 1);
        positions_[open.span] = rich_.spans.size();
        rich_.spans.push_back({open.tag, {here(), here()}});
    }

    void apply(const CloseSpan& close) { rich_.spans[positions_[close.span]].bytes.end = here(); }
    void apply(const GiveCommand& command) { rich_.commands.push_back({command.tag, here()}); }
    void apply(const SkipTarget& /*target*/) {}

    void apply(const InsertValue& value) {
        const Value result = evaluate(value.expression, memory_);
        const ByteIndex start = here();
        rich_.text +=
            context_.write_value ? context_.write_value(result, value.expression.variable_alone()) : to_string(result);
        // A number runs with the signs beside it, as in `{hour}:{minute}`.
        if (type_of(result) == Type::text && here() != start) rich_.isolates.push_back({start, here()});
        if (count_characters(rich_.text) <= limits::line_characters) return;
        throw EvaluationError("limit",
                              fmt::format("this line grew past the limit of {} characters", limits::line_characters));
    }

    void apply(const Select& select) { apply(SkipTo{chosen_branch(select)}); }

    std::uint32_t chosen_branch(const Select& select) {
        if (takes_longest_) return longest_branch(select);
        if (select.varies()) return take_turn(select);
        return branch_for(select, evaluate(select.subject, memory_), context_.language);
    }

    std::uint32_t take_turn(const Select& select) const {
        const std::size_t count = select.branches.size();
        const std::size_t turn = context_.times_shown;
        if (select.by == Select::By::shuffle)
            return select.branches[shuffled(count, turn, combine(context_.seed, next_))].target;
        return select.branches[select.by == Select::By::cycle ? turn % count : std::min(turn, count - 1)].target;
    }

    std::uint32_t longest_branch(const Select& select) const {
        std::vector<std::uint32_t> starts{select.otherwise};
        for (const Select::Branch& branch : select.branches) starts.push_back(branch.target);
        std::ranges::sort(starts);
        // Each branch but the last ends in a skip to the end of them all.
        std::uint32_t end = select.otherwise;
        for (const std::uint32_t start : starts) {
            if (const auto* skip = std::get_if<SkipTo>(&markup_.marks[start - 1].what))
                end = std::max(end, skip->target);
        }
        const auto length = [&](std::uint32_t start) {
            const auto next = std::ranges::upper_bound(starts, start);
            return markup_.marks[next == starts.end() ? end : *next].at - markup_.marks[start].at;
        };
        return std::ranges::max(starts, {}, length);
    }

    void apply(const SkipTo& skip) {
        next_ = skip.target;
        copied_ = markup_.marks[next_].at;
        // By its place in the text, which restyling the line leaves alone.
        branches_taken_ = combine(branches_taken_, copied_);
    }

    const Markup& markup_;
    Memory& memory_;
    const ResolveContext& context_;
    bool takes_longest_;
    RichText rich_;
    std::size_t next_ = 0;  ///< The next mark to run.
    ByteIndex copied_;      ///< How much of the fixed text has been copied or skipped.
    std::uint64_t branches_taken_ = 0;
    /// Where each numbered span is in `rich_`, which leaves out those in branches not taken.
    std::vector<std::size_t> positions_;
};

}  // namespace

const Tag* Mark::tag() const {
    if (const auto* open = std::get_if<OpenSpan>(&what)) return &open->tag;
    const auto* command = std::get_if<GiveCommand>(&what);
    return command != nullptr ? &command->tag : nullptr;
}

std::string_view Markup::readable() const {
    const bool depends = std::ranges::any_of(marks, [](const Mark& mark) {
        return std::holds_alternative<InsertValue>(mark.what) || std::holds_alternative<Select>(mark.what);
    });
    return depends ? written() : text;
}

bool Markup::varies() const {
    return std::ranges::any_of(marks, [](const Mark& mark) {
        const auto* select = std::get_if<Select>(&mark.what);
        return select != nullptr && select->varies();
    });
}

RichText resolve(const Markup& markup, Memory& memory, const ResolveContext& context) {
    return Resolver(markup, memory, context).resolve();
}

std::uint32_t branch_for(const Select& select, const Value& value, std::string_view language) {
    // The value itself is tried first, so that `[case 0]` wins over the plural form of 0.
    auto branch = std::ranges::find(select.branches, fold(trim(to_string(value))), &Select::Branch::key);
    if (const auto* number = std::get_if<double>(&value); number != nullptr && branch == select.branches.end()) {
        const Counting counting = select.by == Select::By::ordinal ? Counting::ordinal : Counting::cardinal;
        branch = std::ranges::find(select.branches, plural_category(*number, counting, language), &Select::Branch::key);
    }
    return branch == select.branches.end() ? select.otherwise : branch->target;
}

std::uint64_t branches_taken(const Markup& markup, Memory& memory, const ResolveContext& context) {
    const auto is_select = [](const Mark& mark) { return std::holds_alternative<Select>(mark.what); };
    if (std::ranges::none_of(markup.marks, is_select)) return 0;
    Resolver resolver(markup, memory, context);
    resolver.resolve();
    return resolver.branches_taken();
}

RichText longest_text(const Markup& markup, Memory& memory) {
    try {
        return Resolver(markup, memory, {}, true).resolve();
    } catch (const EvaluationError&) {
        return fixed_text(markup);
    }
}

RichText fixed_text(const Markup& markup) {
    RichText rich{markup.text};
    for (const Mark& mark : markup.marks) {
        if (const auto* open = std::get_if<OpenSpan>(&mark.what)) rich.spans.push_back({open->tag, {mark.at, mark.at}});
        if (const auto* close = std::get_if<CloseSpan>(&mark.what)) rich.spans[close->span].bytes.end = mark.at;
    }
    return rich;
}

}  // namespace katari
