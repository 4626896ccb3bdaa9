#pragma once

#include "reveal/styles.hpp"

namespace katari {

/// How effects have moved a cluster from its place of rest.
struct Movement {
    Vec2 offset;
    float scale = 1;
    float angle = 0;     ///< Radians clockwise.
    float split = 0;     ///< How far a red and a cyan copy are drawn to either side.
    float scramble = 0;  ///< Above 0, it picks a decoy to show in the cluster's place.
};

/// How effects have lit a cluster.
struct Light {
    Color color;
    Color glow_color;
    float opacity = 1;
    float glow = 0;
    float backing = 0;  ///< The opacity of a dark blur behind the cluster.
};

/// What a formula is told about the cluster that it is evaluated for. docs/effects.md describes each input.
struct FormulaContext {
    Index<Cluster> cluster;
    Vec2 middle;
    float size = 0;
    float gap = 0;
    double key = 0;
    Seconds time{};
    Seconds age{};
    float progress = 1;
};

/// Each of these two adds what `use` does to what other effects have done.
void apply_movement(const EffectUse& use, const FormulaContext& context, Movement& movement);
void apply_light(const EffectUse& use, const FormulaContext& context, Light& light);

Light mix(const Light& from, const Light& to, float amount);

/// Formulas of light are read only this often, and blended in between. So whatever they say, and
/// however they stack, a character brightens and dims fewer than three times a second.
inline constexpr Seconds light_interval{0.2};

}  // namespace katari
