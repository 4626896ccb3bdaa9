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
    bool lively = false;  ///< Whether it changes with time.

    /// Of an entrance or an exit.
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

/// What all the spans over one cluster come to.
struct Look {
    std::optional<Color> color;
    std::optional<Outline> outline;
    std::optional<Shadow> shadow;
    std::optional<Index<EffectUse>> entrance;
    std::optional<Index<EffectUse>> exit;
    std::optional<Index<Span>> icon;
    float speed = 1;
    RevealUnit unit = RevealUnit::character;
    bool emphasis = false;
    bool underline = false;
    bool strike = false;
};

struct Looks {
    std::vector<Look> clusters;
    std::vector<EffectUse> loops;        ///< From outer to inner.
    std::vector<EffectUse> transitions;  ///< Entrances and exits.
};

/// These results point into `theme`.
EffectUse use_of(const Tag& tag, Range<Cluster> clusters, const Theme& theme);
Looks resolve_looks(const RichText& text, const TextLayout& layout, const Theme& theme);

}  // namespace katari
