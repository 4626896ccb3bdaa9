#pragma once

#include <string>
#include <vector>

#include "theme/theme.hpp"

namespace katari {

/// A number of a theme that `preview` lets an author tune.
struct Slider {
    std::string path;  ///< Its keys in a theme, with dots between.
    std::string label;
    double least = 0;
    double most = 0;
    double step = 0;
    double initial = 0;
    double value = 0;

    /// Sets the value to the nearest step within its range.
    void set(double wanted);
};

std::vector<Slider> sliders_of(Theme theme);
/// The settings of the sliders that have been moved, as YAML with each line after `indent`. Empty if none has.
std::string tuned_settings(const std::vector<Slider>& sliders, std::string_view indent);

}  // namespace katari
