#pragma once

#include <array>
#include <optional>

#include "expr/expression.hpp"
#include "markup/vocabulary.hpp"

/// Text effects as data. An effect is a list of formulas, each of which sets one channel of a character, such as its
/// `y` or its `opacity`, from inputs such as `time` and `index`. The built-in effects are written this way too.
/// reveal/pose.hpp evaluates them.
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

/// The key by which a theme sets the channel.
constexpr std::string_view to_string(Channel channel) {
    switch (channel) {
        case Channel::x: return "x";
        case Channel::y: return "y";
        case Channel::scale: return "scale";
        case Channel::angle: return "angle";
        case Channel::split: return "split";
        case Channel::scramble: return "scramble";
        case Channel::opacity: return "opacity";
        case Channel::color: return "color";
        case Channel::glow: return "glow";
        case Channel::glow_color: return "glow_color";
        case Channel::backing: return "backing";
    }
    return {};
}

/// The name of each of an enumeration's `Count` values, at the value's own index.
template <class Enum, std::size_t Count>
constexpr std::array<std::string_view, Count> names_by_value() {
    static_assert(!to_string(static_cast<Enum>(Count - 1)).empty() && to_string(static_cast<Enum>(Count)).empty());
    std::array<std::string_view, Count> names;
    for (std::size_t value = 0; value < Count; ++value) names[value] = to_string(static_cast<Enum>(value));
    return names;
}

inline constexpr auto channel_names = names_by_value<Channel, 11>();

constexpr Type type_of(Channel channel) {
    return channel == Channel::color || channel == Channel::glow_color ? Type::color : Type::number;
}

/// What a formula can read, besides its effect's parameters. Each is the variable at its own index, and the parameters
/// come after them all.
enum class FormulaInput : std::uint8_t { time, age, progress, index, count, left, top, size, gap, key, ink, pi };

/// The name by which a formula reads the input.
constexpr std::string_view to_string(FormulaInput input) {
    switch (input) {
        case FormulaInput::time: return "time";
        case FormulaInput::age: return "age";
        case FormulaInput::progress: return "progress";
        case FormulaInput::index: return "index";
        case FormulaInput::count: return "count";
        case FormulaInput::left: return "left";
        case FormulaInput::top: return "top";
        case FormulaInput::size: return "size";
        case FormulaInput::gap: return "gap";
        case FormulaInput::key: return "key";
        case FormulaInput::ink: return "ink";
        case FormulaInput::pi: return "pi";
    }
    return {};
}

inline constexpr auto formula_input_names = names_by_value<FormulaInput, 12>();

inline constexpr std::size_t most_parameters = 12;

struct Formula {
    Channel channel = Channel::x;
    Expression expression;
};

/// A looping effect, an entrance or an exit. An entrance or an exit has `duration` as its first parameter.
struct Effect {
    Signature signature;
    std::vector<Formula> formulas;
    /// How many pieces each character is cut into across, and as many down. Each has its own `key`.
    int shards = 1;
    /// The style that stands in for the effect when a player has asked for less motion.
    std::optional<std::vector<Tag>> still;

    bool sets(Channel channel) const;
    bool changes_with_time() const;
};

/// The names that the formulas of an effect with this signature may use.
Scope formula_scope(const Signature& signature);

}  // namespace katari
