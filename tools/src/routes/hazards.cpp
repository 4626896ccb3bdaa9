#include "routes/hazards.hpp"

#include <algorithm>
#include <cmath>

#include "base/match.hpp"

namespace katari {

std::optional<double> constant_number(const Expression& expression, std::uint32_t term) {
    const Term& at = expression.terms[term];
    if (at.op == Operator::constant && at.type == Type::number) return std::get<double>(expression.constants[at.index]);
    const auto inner = at.op == Operator::negate ? constant_number(expression, at.operands[0]) : std::nullopt;
    return inner ? std::optional(-*inner) : std::nullopt;
}

bool may_fail(const Expression& expression) {
    constexpr double modest = 1e9;
    return std::ranges::any_of(expression.terms, [&](const Term& term) {
        if (term.op != Operator::random && (term.op < Operator::add || term.op > Operator::remainder)) return false;
        const auto left = constant_number(expression, term.operands[0]);
        const auto right = constant_number(expression, term.operands[1]);
        if (std::abs(left.value_or(0)) > modest || std::abs(right.value_or(0)) > modest) return true;
        if (term.op == Operator::random) return !left || !right || std::ceil(*left) > std::floor(*right);
        if (term.op == Operator::divide || term.op == Operator::remainder) return std::abs(right.value_or(0)) < 1;
        const auto is_fixed = [&](std::size_t nth) {
            return expression.terms[term.operands[nth]].op == Operator::constant;
        };
        return term.op == Operator::multiply || !(left || right || is_fixed(0) || is_fixed(1));
    });
}

const Expression* expression_of(const Mark& mark) {
    if (const auto* value = std::get_if<InsertValue>(&mark.what)) return &value->expression;
    const auto* select = std::get_if<Select>(&mark.what);
    return select != nullptr && !select->varies() ? &select->subject : nullptr;
}

bool may_fail(const Markup& markup) {
    return std::ranges::any_of(markup.marks, [](const Mark& mark) {
        return expression_of(mark) != nullptr && may_fail(*expression_of(mark));
    });
}

std::array<const Markup*, 2> texts_of(const Story& story, const Step& step) {
    using Texts = std::array<const Markup*, 2>;
    return match(
        step.action,
        [&](const step::Say& say) {
            return Texts{&say.text, say.speaker ? &story.speakers[*say.speaker].name : nullptr};
        },
        [](const step::Card& card) { return Texts{&card.text}; },
        [](const step::Ask& ask) { return Texts{&ask.prompt}; }, [](const auto&) { return Texts{}; });
}

}  // namespace katari
