#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/names.hpp"
#include "base/shared_array.hpp"
#include "expr/value.hpp"

/// Katari's one expression language, for story logic (`trust > 0`) and for the formulas of effects (`sin(time) * 4`).
///
/// Parsing resolves each name against a `Scope` and checks each type, so the only faults left for play are those that
/// depend on values. The result is an `Expression`: a tree in a flat array, with its root last. There are two ways to
/// run one. `evaluate` reads a story's `Memory`, and throws when something goes wrong. `evaluate_formula` reads an
/// array of numbers, and neither throws nor allocates, since it runs for each character in each frame.
namespace katari {

/// What an expression may name.
struct Scope {
    NameTable variables;
    std::vector<Value> initial;  ///< Each variable's declared value, which gives its type.
    NameTable scenes;
    NameTable options;  ///< The ids of options.
    /// Whether this is for an effect's formulas. They have colours and functions such as `sin`, but no text, and no
    /// `visits`, `picked` or `random`.
    bool for_effects = false;

    /// Adds a variable. False if the name is taken.
    bool declare(std::string_view name, Value value);
};

enum class Operator : std::uint8_t {
    constant,
    variable,
    function,
    visits,
    picked,
    random,
    negate,
    logical_not,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    equal,
    not_equal,
    less,
    less_equal,
    greater,
    greater_equal,
    logical_and,
    logical_or,
};

/// One node of an expression's tree. Operands come before the terms that use them.
struct Term {
    Operator op = Operator::constant;
    Type type = Type::number;
    std::uint32_t index = 0;                  ///< Which constant, variable, function, scene or option.
    std::array<std::uint32_t, 3> operands{};  ///< Indices of terms.
};

struct Expression {
    std::vector<Term> terms;
    std::vector<Value> constants;

    Type type() const { return terms.back().type; }
    bool reads(std::size_t variable) const;
    /// The variable that it reads, if it does no more than that.
    std::optional<std::size_t> variable_alone() const {
        return terms.back().op == Operator::variable ? std::optional<std::size_t>(terms.back().index) : std::nullopt;
    }
};

/// `x += 1` is held as `x = x + 1`.
struct Assignment {
    std::size_t variable = 0;
    Expression value;
};

/// Each of these three gives either a result, or nothing and one more fault, at an offset into `source`.
std::optional<Expression> parse_expression(std::string_view source, const Scope& scope, std::vector<Fault>& faults);
std::optional<Expression> parse_condition(std::string_view source, const Scope& scope, std::vector<Fault>& faults);
std::optional<Assignment> parse_assignment(std::string_view source, const Scope& scope, std::vector<Fault>& faults);

/// Whether an expression could name a variable called `name`.
bool is_variable_name(std::string_view name);

/// All that a story's expressions can read. Each array runs parallel to a table of its `Scope`.
struct Memory {
    SharedArray<Value> variables;
    SharedArray<std::uint32_t> visits;
    SharedArray<bool> picked;
    std::uint64_t random = 0;  ///< The whole state of the generator.

    bool operator==(const Memory&) const = default;
};

Memory fresh_memory(const Scope& scope, std::uint64_t seed);

/// Takes the next 64 random bits.
std::uint64_t draw_random(Memory& memory);

/// Division by zero, or a number or a text past its limit.
class EvaluationError : public Error {
public:
    EvaluationError(std::string_view fault_code, const std::string& message) : Error(message), code(fault_code) {}

    std::string_view code;
};

/// Throws `EvaluationError`. Only `random` changes `memory`.
Value evaluate(const Expression& expression, Memory& memory);

/// A number, truth value or colour as a formula holds it. With only doubles, a formula needs no variants.
double to_formula_input(const Value& value);
Color to_formula_color(double result);

/// Never throws: where a story would stop, a formula gives a result that is not finite.
double evaluate_formula(const Expression& formula, std::span<const double> inputs);

}  // namespace katari
