#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/bitmap.hpp"

namespace katari {

/// The x and y of white, red, green and blue.
using Chromaticities = std::array<double, 8>;

inline constexpr Chromaticities srgb_chromaticities{0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};

/// An ICC profile for colours that a file describes by numbers. With no `gamma`, it has sRGB's curve.
std::string make_color_profile(const Chromaticities& points, std::optional<double> gamma);

/// Brings an image's colours to sRGB, through Little CMS.
class ColorConversion {
public:
    /// A `profile` that is empty, damaged or for another kind of pixel is ignored, as browsers ignore it.
    ColorConversion(std::string_view profile, bool is_cmyk);

    /// False for the many profiles that are sRGB under another name.
    bool changes_colors() const;
    void apply(Bitmap& bitmap) const;

private:
    std::shared_ptr<void> transform_;
    bool is_cmyk_;
    bool is_grey_ = false;
};

}  // namespace katari
