#include "reveal/pose.hpp"

#include <algorithm>
#include <numbers>

namespace katari {
namespace {

/// The variables of one effect's formulas, for one cluster at one time.
class Inputs {
public:
    Inputs(const EffectUse& use, const FormulaContext& context, Color ink) {
        set(FormulaInput::time, context.time.count());
        set(FormulaInput::age, context.age.count());
        set(FormulaInput::progress, context.progress);
        set(FormulaInput::index, static_cast<double>(context.cluster) - static_cast<double>(use.clusters.begin));
        set(FormulaInput::count, static_cast<double>(use.clusters.size()));
        set(FormulaInput::left, context.middle.x);
        set(FormulaInput::top, context.middle.y);
        set(FormulaInput::size, context.size);
        set(FormulaInput::gap, context.gap);
        set(FormulaInput::key, context.key);
        set(FormulaInput::ink, to_formula_input(ink));
        set(FormulaInput::pi, std::numbers::pi);
        std::ranges::copy(use.arguments, values_.begin() + formula_input_names.size());
    }

    /// The formula's result, held within `least` and `most`; or `neutral`, if it is not finite.
    float number(const Formula& formula, double neutral, double least, double most) const {
        const double result = evaluate_formula(formula.expression, values_);
        return static_cast<float>(std::isfinite(result) ? std::clamp(result, least, most) : neutral);
    }

    Color color(const Formula& formula) const {
        return to_formula_color(evaluate_formula(formula.expression, values_));
    }

private:
    void set(FormulaInput input, double value) { values_[static_cast<std::size_t>(input)] = value; }

    std::array<double, formula_input_names.size() + most_parameters> values_;
};

}  // namespace

void apply_movement(const EffectUse& use, const FormulaContext& context, Movement& movement) {
    constexpr double far = 4000;
    constexpr float largest = 8;
    constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;
    const Inputs inputs(use, context, white);
    for (const Formula& formula : use.effect->formulas) {
        switch (formula.channel) {
            case Channel::x: movement.offset.x += inputs.number(formula, 0, -far, far); break;
            case Channel::y: movement.offset.y += inputs.number(formula, 0, -far, far); break;
            case Channel::scale:
                movement.scale = std::min(largest, movement.scale * inputs.number(formula, 1, 0, far));
                break;
            case Channel::angle: movement.angle += inputs.number(formula, 0, -1e6, 1e6) * radians_per_degree; break;
            case Channel::split: movement.split += inputs.number(formula, 0, -far, far); break;
            case Channel::scramble: movement.scramble += inputs.number(formula, 0, 0, 1e6); break;
            default: break;
        }
    }
}

void apply_light(const EffectUse& use, const FormulaContext& context, Light& light) {
    const Inputs inputs(use, context, light.color);
    for (const Formula& formula : use.effect->formulas) {
        switch (formula.channel) {
            case Channel::opacity: light.opacity *= inputs.number(formula, 1, 0, 1); break;
            case Channel::color: light.color = inputs.color(formula); break;
            case Channel::glow: light.glow = std::max(light.glow, inputs.number(formula, 0, 0, 1)); break;
            case Channel::glow_color: light.glow_color = inputs.color(formula); break;
            case Channel::backing: light.backing = std::max(light.backing, inputs.number(formula, 0, 0, 1)); break;
            default: break;
        }
        if (formula.channel == Channel::color && !use.effect->sets(Channel::glow_color)) light.glow_color = light.color;
    }
}

Light mix(const Light& from, const Light& to, float amount) {
    return {mix(from.color, to.color, amount), mix(from.glow_color, to.glow_color, amount),
            std::lerp(from.opacity, to.opacity, amount), std::lerp(from.glow, to.glow, amount),
            std::lerp(from.backing, to.backing, amount)};
}

}  // namespace katari
