#include "expr/value.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/match.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

std::string format_number(double number) {
    // A double holds 15 decimal digits; printing more would show the noise of binary fractions.
    const int whole_digits = std::abs(number) < 1 ? 1 : static_cast<int>(std::log10(std::abs(number))) + 1;
    std::string text = fmt::format("{:.{}f}", number, std::max(1, 15 - whole_digits));
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

}  // namespace

std::string_view describe(Type type) {
    switch (type) {
        case Type::number: return "a number";
        case Type::text: return "text";
        case Type::color: return "a colour";
        case Type::boolean: break;
    }
    return "true or false";
}

std::string to_string(const Value& value) {
    return match(
        value, [](double number) { return format_number(number); }, [](const std::string& text) { return text; },
        [](bool truth) { return std::string(truth ? "true" : "false"); }, [](Color color) { return to_string(color); });
}

bool is_within_limits(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return std::abs(*number) <= limits::number;
    const auto* text = std::get_if<std::string>(&value);
    return text == nullptr ||
           (text->size() <= limits::text_value_bytes && find_invalid_utf8(*text) == std::string::npos);
}

std::optional<double> parse_number(std::string_view text) {
    const std::string_view digits = text.starts_with('-') || text.starts_with('+') ? text.substr(1) : text;
    if (digits.empty() || digits.ends_with('.') || !(is_ascii_digit(digits[0]) || digits[0] == '.'))
        return std::nullopt;
    if (digits.size() > 1 && digits[0] == '0' && digits[1] != '.') return std::nullopt;

    const auto [number, length] = read_decimal(digits);
    if (length != digits.size()) return std::nullopt;
    return text.starts_with('-') ? -number : number;
}

std::optional<bool> parse_boolean(std::string_view text) {
    const std::string word = fold(text);
    if (word == "true" || word == "false") return word == "true";
    return std::nullopt;
}

std::optional<Value> parse_value(std::string_view text, Type type) {
    if (type == Type::text) return std::string(text);
    if (type == Type::color) return parse_color(text);
    Value value = infer_value(text);
    return type_of(value) == type ? std::optional(std::move(value)) : std::nullopt;
}

Value infer_value(std::string_view text) {
    if (const auto number = parse_number(text)) return *number;
    if (const auto truth = parse_boolean(text)) return *truth;
    return std::string(text);
}

}  // namespace katari
