#pragma once

#include <optional>

#include "text/layout.hpp"
#include "theme/theme.hpp"

namespace katari {

/// An effect applied to some clusters, with its arguments ready for formulas.
struct EffectUse {
    const Effect* effect = nullptr;
    Range<Cluster> clusters;
    std::array<double, most_parameters> arguments{};
    bool changes_with_time = false;

    /// How long it takes, if it is an entrance or an exit.
    Seconds duration() const { return Seconds(arguments[0]); }
};

struct Outline {
    Color color;
    float width = 0;
};

struct Shadow {
    Color color;
    Vec2 offset;
};

/// The combined result of all the spans over one cluster.
struct ClusterStyle {
    std::optional<Color> color;
    std::optional<Outline> outline;
    std::optional<Shadow> shadow;
    std::optional<Index<EffectUse>> entrance;  ///< This and `exit` index `LineStyles::transitions`.
    std::optional<Index<EffectUse>> exit;
    std::optional<Index<Span>> icon;
    float speed = 1;
    RevealUnit unit = RevealUnit::character;
    bool emphasis = false;
    bool underline = false;
    bool strike = false;
};

/// The style of each cluster of a line, and the effects that apply to them.
struct LineStyles {
    std::vector<ClusterStyle> clusters;
    std::vector<EffectUse> loops;        ///< From outer to inner.
    std::vector<EffectUse> transitions;  ///< Entrances and exits.
};

/// The results of these two point into `theme`, which must outlive them.
EffectUse use_of(const Tag& tag, Range<Cluster> clusters, const Theme& theme);
LineStyles resolve_styles(const RichText& text, const TextLayout& layout, const Theme& theme);

}  // namespace katari
