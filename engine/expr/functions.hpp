#pragma once

#include "expr/expression.hpp"

namespace katari {

struct Function {
    enum class For : std::uint8_t { story, effects, both };

    std::string_view name;
    std::string_view usage;
    For offered_to;
    std::size_t count;
    /// Null for those that read `Memory`, which have operators of their own.
    double (*compute)(double, double, double);
    std::array<Type, 3> parameters{Type::number, Type::number, Type::number};
    Type result = Type::number;
    Operator op = Operator::function;
};

std::span<const Function> functions();
std::optional<std::size_t> find_function(std::string_view name, const Scope& scope);
NameTable function_names(const Scope& scope);

}  // namespace katari
