#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/color.hpp"

namespace katari {

/// Colours occur in tags and effect formulas; a story's variables hold the other three.
using Value = std::variant<double, std::string, bool, Color>;

enum class Type : std::uint8_t { number, text, boolean, color };

inline Type type_of(const Value& value) {
    if (std::holds_alternative<double>(value)) return Type::number;
    if (std::holds_alternative<std::string>(value)) return Type::text;
    return std::holds_alternative<bool>(value) ? Type::boolean : Type::color;
}

/// For messages: "a number", "text", "true or false", "a colour".
std::string_view describe(Type type);

/// As a line shows it: 4 is `4`, and 0.1 + 0.2 is `0.3`.
std::string to_string(const Value& value);

/// Whether a value from outside the story may be stored: it is within the limits, and any text is valid UTF-8.
bool is_within_limits(const Value& value);

/// Reads a plain decimal such as `-2` or `.5`. `007` and `1e3` are not numbers.
std::optional<double> parse_number(std::string_view text);

/// Reads `true` or `false`, in any letter case.
std::optional<bool> parse_boolean(std::string_view text);

/// Reads `text` as a value of `type`.
std::optional<Value> parse_value(std::string_view text, Type type);

/// The number or truth value that `text` spells, or else the text itself.
Value infer_value(std::string_view text);

}  // namespace katari
