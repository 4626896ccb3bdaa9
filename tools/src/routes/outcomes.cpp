#include "routes/outcomes.hpp"

#include <algorithm>
#include <cmath>

#include "expr/functions.hpp"
#include "routes/hazards.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

/// Past this, `random` is sampled.
constexpr double widest_draw = 1000;
constexpr std::size_t work_of_a_sum = 8;

std::size_t operand_count(const Term& term) {
    if (term.op == Operator::function) return functions()[term.index].count;
    return term.op == Operator::negate || term.op == Operator::logical_not ? 1 : 2;
}

}  // namespace

struct Evaluator::Evaluation {
    const Expression& expression;
    std::vector<States> failed;
    bool doubt = false;
};

bool Evaluator::ValueOrder::operator()(const Value& a, const Value& b) const {
    if (a.index() != b.index()) return a.index() < b.index();
    return type_of(a) == Type::text ? std::get<std::string>(a) < std::get<std::string>(b)
                                    : to_formula_input(a) < to_formula_input(b);
}

Evaluator::Evaluator(StateSets& sets, const Facts& facts) : sets_(sets), facts_(facts), values_(1) {
    know(false);
    know(true);
}

Known Evaluator::know(const Value& value) {
    const auto [entry, is_new] = known_.try_emplace(value, static_cast<Known>(values_.size()));
    if (is_new) values_.push_back(value);
    return entry->second;
}

/// A code is the value's number with the first value's cancelled out, so that the first value is code 0.
Write Evaluator::write(const Fact& fact, Known value) {
    if (const auto* number = std::get_if<double>(&value_of(value));
        value != Known::unknown && number != nullptr && *number > fact.ceiling)
        value = know(fact.ceiling);
    return {fact.level.value(), static_cast<Code>(value) ^ static_cast<Code>(know(fact.initial))};
}

std::vector<Possibility> Evaluator::read(const Fact& fact, States states) {
    if (!fact.level) return {{Known::unknown, states}};
    const auto initial = static_cast<Code>(know(fact.initial));
    std::vector<Possibility> outcomes;
    for (const Branch part : sets_.split(states, *fact.level))
        outcomes.push_back({static_cast<Known>(part.code ^ initial), part.states});
    return outcomes;
}

std::vector<Known> Evaluator::answers_for(const Fact& variable) {
    const bool is_text = type_of(variable.initial) == Type::text;
    std::vector<Known> answers{is_text ? know(std::string("?")) : know(0.0)};
    for (const auto* constants : {&variable.constants, &facts_.constants()}) {
        for (const Value& constant : *constants) {
            if (type_of(constant) != type_of(variable.initial)) continue;
            for (const double step : {-1, 0, 1})
                answers.push_back(know(is_text ? constant : std::get<double>(constant) + step));
        }
    }
    std::erase_if(answers, [&](Known answer) {
        const std::string typed = to_string(value_of(answer));
        return read_typed_value(typed, type_of(variable.initial)) != value_of(answer);
    });
    std::ranges::sort(answers);
    answers.erase(std::unique(answers.begin(), answers.end()), answers.end());
    return answers;
}

std::vector<Possibility> Evaluator::merged(std::vector<Possibility> outcomes) {
    std::ranges::stable_sort(outcomes, {}, &Possibility::value);
    std::vector<Possibility> each_once;
    for (auto next = outcomes.begin(); next != outcomes.end();) {
        const Known value = next->value;
        std::vector<States> parts;
        for (; next != outcomes.end() && next->value == value; ++next) parts.push_back(next->states);
        each_once.push_back({value, sets_.unite(std::move(parts))});
    }
    return each_once;
}

Verdict Evaluator::judge(const std::vector<Possibility>& outcomes) {
    Verdict verdict;
    for (const auto [value, states] : outcomes)
        (value == Known::yes ? verdict.yes : value == Known::no ? verdict.no : verdict.unknown) = states;
    return verdict;
}

std::vector<Possibility> Evaluator::evaluate(const Expression& expression, States states, Mishaps& mishaps) {
    if (states == States::none) return {};
    Evaluation evaluation{expression, {mishaps.failed}, mishaps.doubt};
    std::vector<Possibility> outcomes =
        evaluate(static_cast<std::uint32_t>(expression.terms.size() - 1), states, evaluation);
    mishaps = {sets_.unite(std::move(evaluation.failed)), evaluation.doubt};
    return outcomes;
}

std::vector<Possibility> Evaluator::evaluate(std::uint32_t term, States states, Evaluation& evaluation) {
    const Term& at = evaluation.expression.terms[term];
    std::vector<Possibility> outcomes;
    switch (at.op) {
        case Operator::constant: return {{know(evaluation.expression.constants[at.index]), states}};
        case Operator::variable:
        case Operator::visits:
        case Operator::picked: return read(facts_.read_by(at), states);
        case Operator::logical_and:
        case Operator::logical_or: short_circuit(at, states, evaluation, outcomes); break;
        default: apply(at, {}, states, evaluation, outcomes);
    }
    return merged(std::move(outcomes));
}

void Evaluator::short_circuit(const Term& term, States states, Evaluation& evaluation,
                              std::vector<Possibility>& outcomes) {
    const Known decisive = term.op == Operator::logical_and ? Known::no : Known::yes;
    for (const Possibility left : evaluate(term.operands[0], states, evaluation)) {
        if (left.value == decisive) {
            outcomes.push_back(left);
            continue;
        }
        const std::size_t failures = evaluation.failed.size();
        for (const Possibility right : evaluate(term.operands[1], left.states, evaluation)) {
            outcomes.push_back(
                {left.value == Known::unknown && right.value != decisive ? Known::unknown : right.value, right.states});
        }
        // Where the right side fails, the left may have spared it.
        if (left.value == Known::unknown && evaluation.failed.size() > failures) outcomes.push_back(left);
    }
}

/// Each operand is evaluated within the states that gave those before it their values.
void Evaluator::apply(const Term& term, std::vector<Known> operands, States states, Evaluation& evaluation,
                      std::vector<Possibility>& outcomes) {
    if (const std::size_t nth = operands.size(); nth < operand_count(term)) {
        operands.emplace_back();
        for (const Possibility operand : evaluate(term.operands[nth], states, evaluation)) {
            operands.back() = operand.value;
            apply(term, operands, operand.states, evaluation, outcomes);
        }
        return;
    }
    if (std::ranges::count(operands, Known::unknown) > 0) {
        const bool divides = term.op == Operator::divide || term.op == Operator::remainder;
        evaluation.doubt |=
            term.op == Operator::random || (divides && (operands[1] == Known::unknown || operands[1] == know(0.0)));
        return outcomes.push_back({Known::unknown, states});
    }
    Expression sum;
    for (const Known operand : operands) {
        sum.terms.push_back(
            {Operator::constant, type_of(value_of(operand)), static_cast<std::uint32_t>(sum.constants.size())});
        sum.constants.push_back(value_of(operand));
    }
    sum.terms.push_back({term.op, term.type, term.index, {0, 1, 2}});
    try {
        Memory unused;
        const Value result = katari::evaluate(sum, unused);
        sets_.spend(work_of_a_sum + (term.type == Type::text ? std::get<std::string>(result).size() / 4 : 0));
        if (term.op != Operator::random) return outcomes.push_back({know(result), states});
        draw(std::ceil(std::get<double>(sum.constants[0])), std::floor(std::get<double>(sum.constants[1])), states,
             outcomes);
    } catch (const EvaluationError&) {
        sets_.spend(20 * work_of_a_sum);
        evaluation.failed.push_back(states);
    }
}

void Evaluator::draw(double low, double high, States states, std::vector<Possibility>& outcomes) {
    if (high - low < widest_draw) {
        sets_.spend(static_cast<std::size_t>(high - low) * work_of_a_sum);
        for (int step = 0; step <= high - low; ++step) outcomes.push_back({know(low + step), states});
        return;
    }
    outcomes.insert(outcomes.end(), {{Known::unknown, states}, {know(low), states}, {know(high), states}});
    for (const Known sample : answers_for({0.0})) {
        const double number = std::get<double>(value_of(sample));
        if (number >= low && number <= high && number == std::floor(number)) outcomes.push_back({sample, states});
    }
}

States Evaluator::show(const Markup& text, std::string_view language, States states, Mishaps& mishaps) {
    if (!may_fail(text)) return states;
    std::vector<std::vector<States>> arriving(text.marks.size() + 1);
    arriving[0] = {states};
    for (std::size_t at = 0; at < text.marks.size(); ++at) {
        const States here = sets_.unite(std::move(arriving[at]));
        const Expression* expression = expression_of(text.marks[at]);
        const auto* select = std::get_if<Select>(&text.marks[at].what);
        const auto* skip = std::get_if<SkipTo>(&text.marks[at].what);
        for (const auto [value, part] : expression != nullptr ? evaluate(*expression, here, mishaps)
                                                              : std::vector<Possibility>{{Known::unknown, here}}) {
            if (select == nullptr) {
                arriving[skip != nullptr ? skip->target : at + 1].push_back(part);
            } else if (value != Known::unknown) {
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
