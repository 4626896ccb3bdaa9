#include "expr/functions.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/hash.hpp"
#include "base/time.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

using For = Function::For;

double fraction(double x) {
    return x - std::floor(x);
}

/// Clamps to 0..1, and turns a NaN into 0.
float unit(double x) {
    return x > 0 ? static_cast<float>(std::min(x, 1.0)) : 0;
}

/// A number from -1 to 1 that looks random, and is decided by its arguments.
double scatter(double step, double key) {
    // Adding 0 turns -0 into 0, whose bits differ.
    return signed_unit(combine(std::bit_cast<std::uint64_t>(key + 0.0), std::bit_cast<std::uint64_t>(step + 0.0)));
}

/// Value noise: a smooth curve through `scatter` at each whole `x`.
double noise(double x, double key) {
    const double step = std::floor(x);
    return std::lerp(scatter(step, key), scatter(step + 1, key), double{ease_in_out(unit(x - step))});
}

double rgb(double red, double green, double blue) {
    const auto byte = [](double level) { return static_cast<std::uint8_t>(std::lround(unit(level) * 255)); };
    return to_formula_input(Color{byte(red), byte(green), byte(blue)});
}

double hsv(double hue, double saturation, double value) {
    const auto channel = [&](double turn) {
        return value * std::lerp(1.0, double{unit(std::abs(fraction(hue + turn) * 6 - 3) - 1)}, saturation);
    };
    return rgb(channel(0), channel(2.0 / 3), channel(1.0 / 3));
}

double blend(double from, double to, double amount) {
    return to_formula_input(mix(to_formula_color(from), to_formula_color(to), unit(amount)));
}

// clang-format off
constexpr std::array table{
    Function{"visits", "visits(\"scene\")", For::story, 1, nullptr, {}, Type::number, Operator::visits},
    Function{"picked", "picked(\"option id\")", For::story, 1, nullptr, {}, Type::boolean, Operator::picked},
    Function{"random", "random(low, high)", For::story, 2, nullptr, {Type::number, Type::number}, Type::number, Operator::random},
    Function{"abs", "abs(x)", For::both, 1, [](double x, double, double) { return std::abs(x); }},
    Function{"floor", "floor(x)", For::both, 1, [](double x, double, double) { return std::floor(x); }},
    Function{"round", "round(x)", For::both, 1, [](double x, double, double) { return std::round(x); }},
    Function{"min", "min(a, b)", For::both, 2, [](double a, double b, double) { return std::min(a, b); }},
    Function{"max", "max(a, b)", For::both, 2, [](double a, double b, double) { return std::max(a, b); }},
    Function{"clamp", "clamp(x, low, high)", For::both, 3,
             [](double x, double low, double high) { return std::min(std::max(x, low), high); }},
    Function{"when", "when(condition, a, b)", For::both, 3,
             [](double truth, double a, double b) { return truth != 0 ? a : b; }, {Type::boolean, Type::number, Type::number}},
    Function{"sin", "sin(radians)", For::effects, 1, [](double x, double, double) { return std::sin(x); }},
    Function{"cos", "cos(radians)", For::effects, 1, [](double x, double, double) { return std::cos(x); }},
    Function{"pow", "pow(x, power)", For::effects, 2, [](double x, double y, double) { return std::pow(x, y); }},
    Function{"fract", "fract(x)", For::effects, 1, [](double x, double, double) { return fraction(x); }},
    Function{"mix", "mix(a, b, amount)", For::effects, 3, [](double a, double b, double k) { return a + (b - a) * k; }},
    Function{"ease", "ease(x)", For::effects, 1, [](double x, double, double) { return double{ease_out(unit(x))}; }},
    Function{"scatter", "scatter(step, key)", For::effects, 2,
             [](double x, double key, double) { return scatter(std::floor(x), key); }},
    Function{"noise", "noise(x, key)", For::effects, 2, [](double x, double key, double) { return noise(x, key); }},
    Function{"rgb", "rgb(red, green, blue)", For::effects, 3, rgb, {Type::number, Type::number, Type::number}, Type::color},
    Function{"hsv", "hsv(hue, saturation, value)", For::effects, 3, hsv, {Type::number, Type::number, Type::number}, Type::color},
    Function{"blend", "blend(colour, colour, amount)", For::effects, 3, blend, {Type::color, Type::color, Type::number}, Type::color},
};
// clang-format on

bool is_offered(const Function& function, const Scope& scope) {
    return function.offered_to == For::both || function.offered_to == (scope.for_effects ? For::effects : For::story);
}

}  // namespace

std::span<const Function> functions() {
    return table;
}

std::optional<std::size_t> find_function(std::string_view name, const Scope& scope) {
    const auto found = std::ranges::find(table, fold(name), &Function::name);
    if (found == table.end() || !is_offered(*found, scope)) return std::nullopt;
    return found - table.begin();
}

NameTable function_names(const Scope& scope) {
    NameTable names;
    for (const Function& function : table) {
        if (is_offered(function, scope)) names.add(function.name);
    }
    return names;
}

}  // namespace katari
