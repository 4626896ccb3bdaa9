#include "routes/may_fail.hpp"

#include <algorithm>
#include <cmath>

#include "story/step_queries.hpp"

namespace katari {
namespace {

constexpr double largest_safe_constant = 1e9;

bool term_may_fail(const Expression& expression, const Term& term) {
    const bool adds = term.op == Operator::add || term.op == Operator::subtract;
    const bool divides = term.op == Operator::divide || term.op == Operator::remainder;
    if (term.op == Operator::multiply) return true;
    if (!adds && !divides && term.op != Operator::random) return false;

    const auto left = constant_number(expression, term.operands[0]);
    const auto right = constant_number(expression, term.operands[1]);
    if (std::max(std::abs(left.value_or(0)), std::abs(right.value_or(0))) > largest_safe_constant) return true;
    if (term.op == Operator::random) return !left || !right || std::ceil(*left) > std::floor(*right);
    if (divides) return !right || std::abs(*right) < 1;
    // A sum of two variables can double in each round of a loop. One with a constant, number or text, grows slowly.
    const auto is_constant = [&](std::uint32_t at) { return expression.terms[at].op == Operator::constant; };
    return !left && !right && !is_constant(term.operands[0]) && !is_constant(term.operands[1]);
}

}  // namespace

std::optional<double> constant_number(const Expression& expression, std::uint32_t term) {
    const Term& at = expression.terms[term];
    if (at.op == Operator::constant && at.type == Type::number) return std::get<double>(expression.constants[at.index]);
    const auto inner = at.op == Operator::negate ? constant_number(expression, at.operands[0]) : std::nullopt;
    return inner ? std::optional(-*inner) : std::nullopt;
}

bool may_fail(const Expression& expression) {
    return std::ranges::any_of(expression.terms, [&](const Term& term) { return term_may_fail(expression, term); });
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

std::vector<const Markup*> texts_shown(const Story& story, const Step& step) {
    std::vector<const Markup*> shown;
    for (const StepText& text : texts_of(step)) {
        if (text.role != StepText::Role::option) shown.push_back(text.markup);
    }
    if (const auto* say = std::get_if<step::Say>(&step.action); say != nullptr && say->speaker)
        shown.push_back(&story.speakers[*say->speaker].name);
    return shown;
}

}  // namespace katari
