#pragma once

#include <memory>
#include <string_view>

#include "base/bitmap.hpp"

namespace katari {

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
