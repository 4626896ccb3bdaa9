#pragma once

#include "reveal/apply_theme.hpp"
#include "story/scenery.hpp"
#include "ui/paint_context.hpp"

namespace katari {

/// Rain and snow. Each drop's place is a function of its number and the time, so there is nothing to simulate or save.
class WeatherView {
public:
    explicit WeatherView(Motion motion) : motion_(motion) {}

    void prepare(const PaintContext& paint);
    void draw(const Weather& weather, Frame& frame) const;

private:
    /// From far to near.
    using Depths = std::array<Picture, 3>;

    Motion motion_;
    float scale_ = 0;
    Depths streaks_;
    Depths flakes_;
};

}  // namespace katari
