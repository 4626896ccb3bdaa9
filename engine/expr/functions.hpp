#pragma once

#include "expr/expression.hpp"

namespace katari {

/// A built-in function.
struct Function {
    enum class For : std::uint8_t { story, effects, both };

    std::string_view name;
    std::string_view usage;  ///< A sample call, for messages.
    For offered_to;
    std::size_t arity;  ///< How many arguments it takes.
    /// Null for the functions that read `Memory`, which have operators of their own. Unused arguments are 0.
    double (*compute)(double, double, double);
    std::array<Type, 3> parameters{Type::number, Type::number, Type::number};
    Type result = Type::number;
    Operator op = Operator::function;
};

/// All of them. The `index` of a function's term is a position in this.
std::span<const Function> functions();
/// The position of the function called `name`, if `scope` offers it.
std::optional<std::size_t> find_function(std::string_view name, const Scope& scope);
NameTable function_names(const Scope& scope);

}  // namespace katari
