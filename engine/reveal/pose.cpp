#include "reveal/pose.hpp"

#include <algorithm>
#include <numbers>

namespace katari {
namespace {

class Inputs {
public:
    Inputs(const EffectUse& use, const Subject& subject, Color ink)
        : values_{subject.time.count(),
                  subject.age.count(),
                  subject.progress,
                  static_cast<double>(subject.cluster) - static_cast<double>(use.clusters.begin),
                  static_cast<double>(use.clusters.size()),
                  subject.middle.x,
                  subject.middle.y,
                  subject.size,
                  subject.gap,
                  subject.key,
                  to_formula_input(ink),
                  std::numbers::pi} {
        std::ranges::copy(use.arguments, values_.begin() + formula_input_names.size());
    }

    /// Within `least` and `most`; `neutral` if the formula has no finite answer.
    float number(const Formula& formula, double neutral, double least, double most) const {
        const double result = evaluate_formula(formula.expression, values_);
        return static_cast<float>(std::isfinite(result) ? std::clamp(result, least, most) : neutral);
    }

    Color color(const Formula& formula) const {
        return to_formula_color(evaluate_formula(formula.expression, values_));
    }

private:
    std::array<double, formula_input_names.size() + most_parameters> values_;
};

}  // namespace

void apply_movement(const EffectUse& use, const Subject& subject, Movement& movement) {
    constexpr double far = 4000;
    constexpr float largest = 8;
    constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;
    const Inputs inputs(use, subject, white);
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

void apply_light(const EffectUse& use, const Subject& subject, Light& light) {
    const Inputs inputs(use, subject, light.color);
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
