#pragma once

#include <array>
#include <optional>

#include "expr/expression.hpp"
#include "markup/vocabulary.hpp"

namespace katari {

/// What a formula can change about a character. docs/effects.md gives each its unit.
enum class Channel : std::uint8_t {
    // Motion.
    x,
    y,
    scale,
    angle,
    split,
    scramble,
    // Light.
    opacity,
    color,
    glow,
    glow_color,
    backing,
};

inline constexpr std::array<std::string_view, 11> channel_names{
    "x", "y", "scale", "angle", "split", "scramble", "opacity", "color", "glow", "glow_color", "backing"};

constexpr bool is_motion(Channel channel) {
    return channel < Channel::opacity;
}

constexpr Type type_of(Channel channel) {
    return channel == Channel::color || channel == Channel::glow_color ? Type::color : Type::number;
}

/// What a formula can read, besides the effect's parameters, which follow these.
enum class FormulaInput : std::uint8_t { time, age, progress, index, count, left, top, size, gap, key, ink, pi };

inline constexpr std::array<std::string_view, 12> formula_input_names{
    "time", "age", "progress", "index", "count", "left", "top", "size", "gap", "key", "ink", "pi"};

inline constexpr std::size_t most_parameters = 12;

struct Formula {
    Channel channel = Channel::x;
    Expression expression;
};

/// A looping effect, an entrance or an exit. The first parameter of the last two is `duration`.
struct Effect {
    Signature signature;
    std::vector<Formula> formulas;
    /// How many pieces each character is cut into across, and as many down. Each has its own `key`.
    int shards = 1;
    /// What says the same without moving, for players who have asked for less motion.
    std::optional<std::vector<Tag>> still;

    bool sets(Channel channel) const;
    bool changes_with_time() const;
};

/// The names that the formulas of an effect with this signature may use.
Scope formula_scope(const Signature& signature);

}  // namespace katari
