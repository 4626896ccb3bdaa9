// The input as a story's expression, as an assignment, and as an effect's formula.
#include "fuzz.hpp"

namespace katari {

void fuzz(std::string_view input) {
    const Scope& scope = fuzzed_story().story.scope;
    static const Scope formulas = formula_scope({});
    std::vector<Fault> faults;
    if (const auto formula = parse_expression(input, formulas, faults))
        evaluate_formula(*formula, std::vector<double>(formulas.initial.size(), 0.5));
    Memory memory = fresh_memory(scope, 0);
    if (const auto assignment = parse_assignment(input, scope, faults)) to_string(evaluate(assignment->value, memory));
    if (const auto expression = parse_expression(input, scope, faults)) to_string(evaluate(*expression, memory));
}

}  // namespace katari
