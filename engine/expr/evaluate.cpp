#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/bitmap.hpp"
#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/require.hpp"
#include "expr/expression.hpp"
#include "expr/functions.hpp"

namespace katari {
namespace {

/// Numbers that print alike are equal, so that ten steps of 0.1 reach 1.
bool same(double a, double b) {
    return std::abs(a - b) <= std::min(0.25, 1e-12 * std::max({1.0, std::abs(a), std::abs(b)}));
}

bool less(double a, double b) {
    return a < b && !same(a, b);
}

/// Arithmetic and comparisons, which `compute` alone sends here.
double apply_infix(Operator op, double a, double b) {
    switch (op) {
        case Operator::add: return a + b;
        case Operator::subtract: return a - b;
        case Operator::multiply: return a * b;
        case Operator::divide: return a / b;
        case Operator::remainder: return a - b * std::floor(a / b);
        case Operator::equal: return same(a, b);
        case Operator::not_equal: return !same(a, b);
        case Operator::less: return less(a, b);
        case Operator::less_equal: return !less(b, a);
        case Operator::greater: return less(b, a);
        case Operator::greater_equal: return !less(a, b);
        default: break;
    }
    return 0;
}

/// Computes any term but a text, holding truth as 0 or 1. Stories and formulas share this. Each has an `Environment`,
/// which supplies what the term reads, and decides what a bad result means.
template <class Environment>
double compute(const Expression& expression, std::uint32_t at, Environment& environment) {
    const Term& term = expression.terms[at];
    const auto operand = [&](std::size_t which) { return compute(expression, term.operands[which], environment); };
    switch (term.op) {
        case Operator::constant: return to_formula_input(expression.constants[term.index]);
        case Operator::variable:
        case Operator::visits:
        case Operator::picked:
        case Operator::random: return environment.read(term);
        case Operator::negate: return -operand(0);
        case Operator::logical_not: return operand(0) == 0;
        case Operator::logical_and: return operand(0) != 0 && operand(1) != 0;
        case Operator::logical_or: return operand(0) != 0 || operand(1) != 0;
        case Operator::function: {
            const Function& function = functions()[term.index];
            std::array<double, 3> arguments{};
            for (std::size_t i = 0; i < function.arity; ++i) arguments[i] = operand(i);
            return function.compute(arguments[0], arguments[1], arguments[2]);
        }
        case Operator::add:
        case Operator::subtract:
        case Operator::multiply:
        case Operator::divide:
        case Operator::remainder:
        case Operator::equal:
        case Operator::not_equal:
        case Operator::less:
        case Operator::less_equal:
        case Operator::greater:
        case Operator::greater_equal: return environment.infix(term);
    }
    return 0;
}

/// Reads from an array of numbers, and lets a bad result through as infinity or NaN.
struct FormulaEnvironment {
    const Expression& expression;
    std::span<const double> inputs;

    double read(const Term& term) const { return inputs[term.index]; }

    double infix(const Term& term) {
        return apply_infix(term.op, compute(expression, term.operands[0], *this),
                           compute(expression, term.operands[1], *this));
    }
};

/// Reads from a story's memory, and throws `EvaluationError` for a bad result.
struct StoryEnvironment {
    const Expression& expression;
    Memory& memory;

    double read(const Term& term) {
        if (term.op == Operator::visits) return memory.visits[term.index];
        if (term.op == Operator::picked) return memory.picked[term.index] ? 1 : 0;
        if (term.op == Operator::variable) return to_formula_input(memory.variables[term.index]);

        // What is left is `random`.
        const double low = std::ceil(compute(expression, term.operands[0], *this));
        const double high = std::floor(compute(expression, term.operands[1], *this));
        if (low > high) throw EvaluationError("empty-range", "`random` has no whole number from its low to its high");
        return low + static_cast<double>(draw_random(memory) % (static_cast<std::uint64_t>(high - low) + 1));
    }

    double infix(const Term& term) {
        if (expression.terms[term.operands[0]].type == Type::text) {
            const std::string first = text(term.operands[0]);
            return (first == text(term.operands[1])) == (term.op == Operator::equal);
        }
        const double first = compute(expression, term.operands[0], *this);
        const double second = compute(expression, term.operands[1], *this);
        if (second == 0 && (term.op == Operator::divide || term.op == Operator::remainder)) {
            throw EvaluationError("division-by-zero", "this divides by zero");
        }
        const double result = apply_infix(term.op, first, second);
        if (std::abs(result) <= limits::number) return result;
        throw EvaluationError("limit", fmt::format("a number grew past the limit of {:.0f}", limits::number));
    }

    std::string text(std::uint32_t at) const {
        const Term& term = expression.terms[at];
        if (term.op == Operator::constant) return std::get<std::string>(expression.constants[term.index]);
        if (term.op == Operator::variable) return std::get<std::string>(memory.variables[term.index]);
        std::string joined = text(term.operands[0]) + text(term.operands[1]);
        if (joined.size() <= limits::text_value_bytes) return joined;
        throw EvaluationError("limit", fmt::format("a text grew past the limit of {} bytes", limits::text_value_bytes));
    }
};

std::uint32_t root(const Expression& expression) {
    return static_cast<std::uint32_t>(expression.terms.size() - 1);
}

}  // namespace

bool Expression::reads(std::size_t variable) const {
    return std::ranges::any_of(
        terms, [&](const Term& term) { return term.op == Operator::variable && term.index == variable; });
}

Memory fresh_memory(const Scope& scope, std::uint64_t seed) {
    return {.variables = SharedArray<Value>(scope.initial),
            .visits = SharedArray<std::uint32_t>(scope.scenes.size()),
            .picked = SharedArray<bool>(scope.options.size()),
            .random = combine(seed, 0)};
}

std::uint64_t draw_random(Memory& memory) {
    const std::uint64_t bits = combine(memory.random, 0);
    ++memory.random;
    return bits;
}

Value evaluate(const Expression& expression, Memory& memory) {
    KATARI_REQUIRE(!expression.terms.empty());
    StoryEnvironment environment{expression, memory};
    if (expression.type() == Type::text) return environment.text(root(expression));
    const double result = compute(expression, root(expression), environment);
    return expression.type() == Type::boolean ? Value(result != 0) : Value(result);
}

double to_formula_input(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return *number;
    if (const auto* color = std::get_if<Color>(&value)) return to_pixel(*color);
    return std::get<bool>(value) ? 1 : 0;
}

Color to_formula_color(double result) {
    return to_color(static_cast<Pixel>(result));
}

double evaluate_formula(const Expression& formula, std::span<const double> inputs) {
    FormulaEnvironment environment{formula, inputs};
    return compute(formula, root(formula), environment);
}

}  // namespace katari
