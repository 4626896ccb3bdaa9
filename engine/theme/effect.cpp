#include "theme/effect.hpp"

#include <algorithm>

namespace katari {

bool Effect::sets(Channel channel) const {
    return std::ranges::find(formulas, channel, &Formula::channel) != formulas.end();
}

bool Effect::changes_with_time() const {
    return std::ranges::any_of(formulas, [](const Formula& formula) {
        return formula.expression.reads(static_cast<std::size_t>(FormulaInput::time)) ||
               formula.expression.reads(static_cast<std::size_t>(FormulaInput::age));
    });
}

Scope formula_scope(const Signature& signature) {
    Scope scope{.for_effects = true};
    for (const std::string_view name : formula_input_names)
        scope.declare(name, name == "ink" ? Value(white) : Value(0.0));
    for (const Parameter& parameter : signature.parameters) scope.declare(parameter.name, parameter.default_value);
    return scope;
}

}  // namespace katari
