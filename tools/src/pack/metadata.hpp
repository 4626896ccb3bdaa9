#pragma once

#include <string>
#include <string_view>

namespace katari {

/// An image file with the same picture, but without what cameras and editors note beside it: where a photograph was
/// taken, or the folder that a drawing was saved in.
std::string without_metadata(std::string_view image);

}  // namespace katari
