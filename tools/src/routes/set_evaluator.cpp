#include "routes/set_evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "base/require.hpp"
#include "expr/functions.hpp"
#include "routes/may_fail.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

/// A `random` with more outcomes than this gives an unknown value, and a few samples.
constexpr double widest_draw = 1000;
constexpr std::size_t work_of_an_operation = 8;

std::size_t operand_count(const Term& term) {
    if (term.op == Operator::function) return functions()[term.index].arity;
    return term.op == Operator::negate || term.op == Operator::logical_not ? 1 : 2;
}

}  // namespace

/// One expression being evaluated, and the failures met so far.
struct SetEvaluator::Evaluation {
    const Expression& expression;
    std::vector<States> failed;
    bool might_fail = false;
};

bool SetEvaluator::ValueOrder::operator()(const Value& a, const Value& b) const {
    if (a.index() != b.index()) return a.index() < b.index();
    return type_of(a) == Type::text ? std::get<std::string>(a) < std::get<std::string>(b)
                                    : to_formula_input(a) < to_formula_input(b);
}

SetEvaluator::SetEvaluator(StateSets& sets, const Facts& facts) : sets_(sets), facts_(facts), values_(1) {
    // These take the ids `ValueId::no` and `ValueId::yes`.
    intern(false);
    intern(true);
}

ValueId SetEvaluator::intern(const Value& value) {
    const auto [entry, is_new] = ids_.try_emplace(value, static_cast<ValueId>(values_.size()));
    if (is_new) values_.push_back(value);
    return entry->second;
}

/// A code is the value's id XOR the id of the fact's initial value. So the initial value is code 0, which takes no
/// room.
Write SetEvaluator::write(const Fact& fact, ValueId value) {
    KATARI_REQUIRE(fact.level.has_value());
    const auto* number = std::get_if<double>(&value_of(value));
    if (value != ValueId::unknown && number != nullptr && *number > fact.ceiling) value = intern(fact.ceiling);
    return {fact.level.value(), static_cast<Code>(value) ^ static_cast<Code>(intern(fact.initial))};
}

std::vector<ValueCase> SetEvaluator::read(const Fact& fact, States states) {
    if (!fact.level) return {{ValueId::unknown, states}};
    const auto initial = static_cast<Code>(intern(fact.initial));
    std::vector<ValueCase> cases;
    for (const Branch part : sets_.split(states, *fact.level))
        cases.push_back({static_cast<ValueId>(part.code ^ initial), part.states});
    return cases;
}

std::vector<ValueId> SetEvaluator::answers_for(const Fact& variable) {
    const bool is_text = type_of(variable.initial) == Type::text;
    std::vector<ValueId> answers{is_text ? intern(std::string("?")) : intern(0.0)};
    for (const auto* constants : {&variable.constants, &facts_.constants()}) {
        for (const Value& constant : *constants) {
            if (type_of(constant) != type_of(variable.initial)) continue;
            for (const double step : {-1, 0, 1})
                answers.push_back(intern(is_text ? constant : std::get<double>(constant) + step));
        }
    }
    // Keep only what a player could type and have accepted as that very value.
    std::erase_if(answers, [&](ValueId answer) {
        const std::string typed = to_string(value_of(answer));
        return read_typed_value(typed, type_of(variable.initial)) != value_of(answer);
    });
    std::ranges::sort(answers);
    answers.erase(std::unique(answers.begin(), answers.end()), answers.end());
    return answers;
}

/// Unites the cases that have the same value.
std::vector<ValueCase> SetEvaluator::merged(std::vector<ValueCase> cases) {
    std::ranges::stable_sort(cases, {}, &ValueCase::value);
    std::vector<ValueCase> each_once;
    for (auto next = cases.begin(); next != cases.end();) {
        const ValueId value = next->value;
        std::vector<States> parts;
        for (; next != cases.end() && next->value == value; ++next) parts.push_back(next->states);
        each_once.push_back({value, sets_.unite(std::move(parts))});
    }
    return each_once;
}

ByTruth SetEvaluator::by_truth(const std::vector<ValueCase>& cases) {
    ByTruth parts;
    for (const auto [value, states] : cases) {
        if (value == ValueId::yes) {
            parts.yes = states;
        } else if (value == ValueId::no) {
            parts.no = states;
        } else {
            parts.unknown = states;
        }
    }
    return parts;
}

std::vector<ValueCase> SetEvaluator::evaluate(const Expression& expression, States states, Failures& failures) {
    if (states == States::none) return {};
    Evaluation evaluation{expression, {failures.failed}, failures.might_fail};
    std::vector<ValueCase> cases =
        evaluate(static_cast<std::uint32_t>(expression.terms.size() - 1), states, evaluation);
    failures = {sets_.unite(std::move(evaluation.failed)), evaluation.might_fail};
    return cases;
}

std::vector<ValueCase> SetEvaluator::evaluate(std::uint32_t term, States states, Evaluation& evaluation) {
    const Term& at = evaluation.expression.terms[term];
    std::vector<ValueCase> cases;
    switch (at.op) {
        case Operator::constant: return {{intern(evaluation.expression.constants[at.index]), states}};
        case Operator::variable:
        case Operator::visits:
        case Operator::picked: return read(facts_.read_by(at), states);
        case Operator::logical_and:
        case Operator::logical_or: short_circuit(at, states, evaluation, cases); break;
        case Operator::function:
        case Operator::random:
        case Operator::negate:
        case Operator::logical_not:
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
        case Operator::greater_equal: apply(at, {}, states, evaluation, cases); break;
    }
    return merged(std::move(cases));
}

/// `and` and `or`. The right side is evaluated only in the states where the left does not decide.
void SetEvaluator::short_circuit(const Term& term, States states, Evaluation& evaluation,
                                 std::vector<ValueCase>& cases) {
    const ValueId decisive = term.op == Operator::logical_and ? ValueId::no : ValueId::yes;
    for (const ValueCase left : evaluate(term.operands[0], states, evaluation)) {
        if (left.value == decisive) {
            cases.push_back(left);
            continue;
        }
        const std::size_t failures_before = evaluation.failed.size();
        for (const ValueCase right : evaluate(term.operands[1], left.states, evaluation)) {
            cases.push_back({left.value == ValueId::unknown && right.value != decisive ? ValueId::unknown : right.value,
                             right.states});
        }
        // An unknown left side may have been decisive, so states that fail on the right may also go on.
        if (left.value == ValueId::unknown && evaluation.failed.size() > failures_before) cases.push_back(left);
    }
}

/// Applies an operator to each combination of operands. `operands` holds the values fixed so far, and the next is
/// evaluated only within the `states` that give those.
void SetEvaluator::apply(const Term& term, std::vector<ValueId> operands, States states, Evaluation& evaluation,
                         std::vector<ValueCase>& cases) {
    if (const std::size_t nth = operands.size(); nth < operand_count(term)) {
        operands.emplace_back();
        for (const ValueCase operand : evaluate(term.operands[nth], states, evaluation)) {
            operands.back() = operand.value;
            apply(term, operands, operand.states, evaluation, cases);
        }
        return;
    }
    if (std::ranges::count(operands, ValueId::unknown) > 0) {
        const bool divides = term.op == Operator::divide || term.op == Operator::remainder;
        evaluation.might_fail |=
            term.op == Operator::random || (divides && (operands[1] == ValueId::unknown || operands[1] == intern(0.0)));
        cases.push_back({ValueId::unknown, states});
        return;
    }
    // Have the engine evaluate this one operator, with its operands as constants.
    Expression operation;
    for (const ValueId operand : operands) {
        operation.terms.push_back(
            {Operator::constant, type_of(value_of(operand)), static_cast<std::uint32_t>(operation.constants.size())});
        operation.constants.push_back(value_of(operand));
    }
    operation.terms.push_back({term.op, term.type, term.index, {0, 1, 2}});
    try {
        Memory unused;
        const Value result = katari::evaluate(operation, unused);
        sets_.spend(work_of_an_operation + (term.type == Type::text ? std::get<std::string>(result).size() / 4 : 0));
        if (term.op == Operator::random) {
            const double low = std::ceil(std::get<double>(operation.constants[0]));
            const double high = std::floor(std::get<double>(operation.constants[1]));
            add_draws(low, high, states, cases);
        } else {
            cases.push_back({intern(result), states});
        }
    } catch (const EvaluationError&) {
        sets_.spend(20 * work_of_an_operation);
        evaluation.failed.push_back(states);
    }
}

/// Adds a case for each whole number that `random` can give, from `low` to `high`.
void SetEvaluator::add_draws(double low, double high, States states, std::vector<ValueCase>& cases) {
    if (high - low < widest_draw) {
        sets_.spend(static_cast<std::size_t>(high - low) * work_of_an_operation);
        for (int step = 0; step <= high - low; ++step) cases.push_back({intern(low + step), states});
        return;
    }
    cases.insert(cases.end(), {{ValueId::unknown, states}, {intern(low), states}, {intern(high), states}});
    for (const ValueId sample : answers_for({0.0})) {
        const double number = std::get<double>(value_of(sample));
        if (number >= low && number <= high && number == std::floor(number)) cases.push_back({sample, states});
    }
}

States SetEvaluator::show(const Markup& text, std::string_view language, States states, Failures& failures) {
    if (!may_fail(text)) return states;
    // The states that arrive at each mark, and at the end. Branches only jump forwards, so one pass is enough.
    std::vector<std::vector<States>> arriving(text.marks.size() + 1);
    arriving[0] = {states};
    for (std::size_t at = 0; at < text.marks.size(); ++at) {
        const States here = sets_.unite(std::move(arriving[at]));
        const Expression* expression = expression_of(text.marks[at]);
        const auto* select = std::get_if<Select>(&text.marks[at].what);
        const auto* skip = std::get_if<SkipTo>(&text.marks[at].what);
        for (const auto [value, part] : expression != nullptr ? evaluate(*expression, here, failures)
                                                              : std::vector<ValueCase>{{ValueId::unknown, here}}) {
            if (select == nullptr) {
                arriving[skip != nullptr ? skip->target : at + 1].push_back(part);
            } else if (value != ValueId::unknown) {
                arriving[branch_for(*select, value_of(value), language)].push_back(part);
            } else {
                arriving[select->otherwise].push_back(part);
                for (const Select::Branch& branch : select->branches) arriving[branch.target].push_back(part);
            }
        }
    }
    return sets_.unite(std::move(arriving.back()));
}

}  // namespace katari
