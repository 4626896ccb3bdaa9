#pragma once

#include <string>
#include <string_view>

namespace katari {

/// An image file, parted from what cameras and editors note beside its pixels.
struct SplitImage {
    std::string bare;           ///< A whole file, with only what decoding needs.
    std::string color_profile;  ///< In ICC's format.
    std::string exif;           ///< From its TIFF header on.
    bool is_animated = false;
};

/// For a PNG, JPEG or WebP file.
SplitImage split_metadata(std::string_view image);

/// Throws the `Error` for an image that a browser would show moving.
[[noreturn]] void refuse_animation(const std::string& name);

}  // namespace katari
