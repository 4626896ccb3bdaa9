#pragma once

#include <string_view>

/// Tests of an SVG attribute's value, each true only of what NanoSVG reads rightly.
namespace katari::plain {

/// With no unit.
bool is_number(std::string_view value);
bool is_size(std::string_view value);
bool is_share(std::string_view value);
/// Only `#RGB` and `#RRGGBB`: NanoSVG knows few names, and takes the rest for grey.
bool is_color(std::string_view value);
/// Only moving, turning and even scaling, since NanoSVG gives a stroke one width in all directions.
bool is_transform(std::string_view value);
bool is_path(std::string_view value);
bool is_point_list(std::string_view value);

}  // namespace katari::plain
