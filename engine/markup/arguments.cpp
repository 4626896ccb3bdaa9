#include "markup/arguments.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

struct Argument {
    std::string_view name;  ///< Empty when it is given by position.
    std::string_view value;
    std::size_t offset;
};

std::string_view without_quotes(std::string_view text) {
    const bool quoted = text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
    return quoted ? text.substr(1, text.size() - 2) : text;
}

/// Divides `6, speed=2` into its arguments.
std::vector<Argument> split(std::string_view source) {
    std::vector<Argument> arguments;
    for (std::string_view rest = trim(source); !rest.empty();) {
        const auto offset = static_cast<std::size_t>(rest.data() - source.data());
        const auto take_word = [&rest] {
            const std::string_view word = rest.substr(0, rest.find_first_of(" ,=", 1));
            rest = trim(rest.substr(word.size()));
            return word;
        };
        Argument argument{.value = take_word(), .offset = offset};
        if (rest.starts_with('=')) {
            rest = trim(rest.substr(1));
            argument.name = argument.value;
            argument.value = take_word();
        }
        if (rest.starts_with(',')) rest = trim(rest.substr(1));
        argument.value = without_quotes(argument.value);
        arguments.push_back(argument);
    }
    return arguments;
}

NameTable parameter_names(const Signature& signature) {
    NameTable names;
    for (const Parameter& parameter : signature.parameters) names.add(parameter.name);
    return names;
}

Fault unknown_parameter(const Signature& signature, const Argument& argument) {
    const NameTable names = parameter_names(signature);
    const std::string takes = names.size() == 0 ? "It takes none." : fmt::format("It takes {}.", names.listed());
    if (argument.name.empty()) {
        return {"unknown-parameter", argument.offset,
                fmt::format("{} is one value too many for `{}`", code_span(argument.value), signature.name), takes};
    }
    return {"unknown-parameter", argument.offset,
            fmt::format("`{}` has no parameter {}", signature.name, code_span(argument.name)),
            names.suggest(argument.name, takes)};
}

/// `[size 150%]` is short for `[size scale=1.5]`.
std::optional<std::string> percentage_as_scale(std::string_view value) {
    const auto percent = value.ends_with('%') ? parse_number(value.substr(0, value.size() - 1)) : std::nullopt;
    return percent ? std::optional(to_string(Value(*percent / 100))) : std::nullopt;
}

Fault refused_value(const Signature& signature, const Parameter& parameter, const Argument& argument, bool is_repeat) {
    return {"bad-argument", argument.offset,
            is_repeat ? fmt::format("`{}` is given twice", parameter.name)
                      : fmt::format("the `{}` of `{}` cannot be {}", parameter.name, signature.name,
                                    code_span(argument.value)),
            fmt::format("It takes {}, once.", parameter.describe())};
}

}  // namespace

Tag read_arguments(const Signature& signature, std::string_view source, std::vector<Fault>& faults) {
    const std::vector<Parameter>& parameters = signature.parameters;
    const bool takes_all = parameters.size() == 1 && type_of(parameters[0].default_value) == Type::text;
    const std::vector<Argument> arguments = takes_all && !trim(source).empty()
                                                ? std::vector<Argument>{{{}, without_quotes(trim(source)), 0}}
                                                : split(source);

    Tag tag = signature.with_default_arguments();
    std::vector<bool> given(parameters.size());
    std::size_t position = 0;  // Of the next argument that has no name.
    for (Argument argument : arguments) {
        const auto scale = signature.kind == TagKind::size ? percentage_as_scale(argument.value) : std::nullopt;
        if (scale) argument = {"scale", *scale, argument.offset};
        const std::size_t index =
            argument.name.empty() ? position : parameter_names(signature).find(argument.name).value_or(given.size());
        if (argument.name.empty()) ++position;
        if (index >= given.size()) {
            faults.push_back(unknown_parameter(signature, argument));
            return tag;
        }
        const Parameter& parameter = parameters[index];
        auto value = parameter.parse(argument.value);
        if (signature.kind == TagKind::ruby && argument.value.find('{') != std::string_view::npos) {
            faults.push_back({"bad-argument", argument.offset, "a reading cannot hold a `{value}`",
                              "Write each reading out, and choose between them with `[if]`."});
        } else if (value && !given[index]) {
            tag.arguments[index] = std::move(*value);
        } else {
            faults.push_back(refused_value(signature, parameter, argument, value.has_value()));
        }
        given[index] = true;
    }
    const bool needs_one = !parameters.empty() && (parameters[0].required || signature.kind == TagKind::size);
    if (arguments.empty() && needs_one) {
        faults.push_back({"bad-argument", 0, fmt::format("`{}` needs its `{}`", signature.name, parameters[0].name),
                          fmt::format("It takes {}.", parameters[0].describe())});
    }
    return tag;
}

}  // namespace katari
