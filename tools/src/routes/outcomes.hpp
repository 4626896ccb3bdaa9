#pragma once

#include <map>

#include "routes/facts.hpp"

namespace katari {

/// A value, by its number in a table. `unknown` stands for any at all.
enum class Known : Code { unknown, no, yes };

struct Possibility {
    Known value = Known::unknown;
    States states = States::none;
};

/// What went wrong in some of the states, while something was worked out for them.
struct Mishaps {
    States failed = States::none;
    bool doubt = false;  ///< It may fail for some unknown value.
};

struct Verdict {
    States yes = States::none;
    States no = States::none;
    States unknown = States::none;
};

/// Evaluates for a whole set of states at once. With chance, one state can have several outcomes.
/// All arithmetic is the engine's own.
class Evaluator {
public:
    Evaluator(StateSets& sets, const Facts& facts);

    /// One for each value.
    std::vector<Possibility> evaluate(const Expression& expression, States states, Mishaps& mishaps);
    std::vector<Possibility> read(const Fact& fact, States states);
    static Verdict judge(const std::vector<Possibility>& outcomes);
    /// The states in which `text` can be shown.
    States show(const Markup& text, std::string_view language, States states, Mishaps& mishaps);

    Known know(const Value& value);
    const Value& value_of(Known known) const { return values_[static_cast<std::size_t>(known)]; }
    /// `fact` must have a level.
    Write write(const Fact& fact, Known value);
    /// The answers worth trying for a variable.
    std::vector<Known> answers_for(const Fact& variable);

private:
    struct ValueOrder {
        bool operator()(const Value& a, const Value& b) const;
    };
    struct Evaluation;

    std::vector<Possibility> evaluate(std::uint32_t term, States states, Evaluation& evaluation);
    void short_circuit(const Term& term, States states, Evaluation& evaluation, std::vector<Possibility>& outcomes);
    void apply(const Term& term, std::vector<Known> operands, States states, Evaluation& evaluation,
               std::vector<Possibility>& outcomes);
    void draw(double low, double high, States states, std::vector<Possibility>& outcomes);
    std::vector<Possibility> merged(std::vector<Possibility> outcomes);

    StateSets& sets_;
    const Facts& facts_;
    std::vector<Value> values_;
    std::map<Value, Known, ValueOrder> known_;
};

}  // namespace katari
