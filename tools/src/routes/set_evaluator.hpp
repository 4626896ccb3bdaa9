#pragma once

#include <map>

#include "routes/facts.hpp"

/// Evaluates an expression for a whole set of states at once. The result is a list of cases: each value that the
/// expression can have, with the states that give it. Reading a fact splits the set by that fact's value, and an
/// operator is applied once to each combination of operands that occurs.
///
/// The arithmetic itself is done by the engine's `evaluate`, so it cannot differ from play.
namespace katari {

/// A value, by its index in the evaluator's table. `no` and `yes` are the two booleans, and `unknown` stands for any
/// value at all.
enum class ValueId : Code { unknown = 0, no = 1, yes = 2 };

/// A value, and the states in which an expression has it. With `random`, one state can be in several cases.
struct ValueCase {
    ValueId value = ValueId::unknown;
    States states = States::none;
};

/// The errors that evaluating met.
struct Failures {
    States failed = States::none;  ///< The states in which it fails.
    bool might_fail = false;       ///< Whether it might also fail for some value that is unknown.
};

/// A set of states, divided by the value of a condition.
struct ByTruth {
    States yes = States::none;
    States no = States::none;
    States unknown = States::none;
};

class SetEvaluator {
public:
    SetEvaluator(StateSets& sets, const Facts& facts);

    /// One case for each value. States in which the expression fails are added to `failures`.
    std::vector<ValueCase> evaluate(const Expression& expression, States states, Failures& failures);
    /// One case for each value that `fact` has in `states`.
    std::vector<ValueCase> read(const Fact& fact, States states);
    /// Sorts the cases of a condition by their value.
    static ByTruth by_truth(const std::vector<ValueCase>& cases);
    /// The states in which `text` can be shown without an error. Only the branches that a state takes count for it.
    States show(const Markup& text, std::string_view language, States states, Failures& failures);

    /// The id of `value`, which is added to the table if it is new.
    ValueId intern(const Value& value);
    const Value& value_of(ValueId known) const { return values_[static_cast<std::size_t>(known)]; }
    /// The write that gives `value` to `fact`, held to its ceiling. `fact` must have a level.
    Write write(const Fact& fact, ValueId value);
    /// The answers worth typing for a variable: a plain one, and each likely constant. Numbers bring their neighbours.
    std::vector<ValueId> answers_for(const Fact& variable);

private:
    struct ValueOrder {
        bool operator()(const Value& a, const Value& b) const;
    };
    struct Evaluation;

    std::vector<ValueCase> evaluate(std::uint32_t term, States states, Evaluation& evaluation);
    void short_circuit(const Term& term, States states, Evaluation& evaluation, std::vector<ValueCase>& cases);
    void apply(const Term& term, std::vector<ValueId> operands, States states, Evaluation& evaluation,
               std::vector<ValueCase>& cases);
    void add_draws(double low, double high, States states, std::vector<ValueCase>& cases);
    std::vector<ValueCase> merged(std::vector<ValueCase> cases);

    StateSets& sets_;
    const Facts& facts_;
    std::vector<Value> values_;
    std::map<Value, ValueId, ValueOrder> ids_;
};

}  // namespace katari
