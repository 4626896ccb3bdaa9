#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace katari {

struct SvgElement {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::size_t depth = 0;  ///< The root's is 0.
    std::string text;       ///< That comes before its first child.

    /// Empty if it has none of that name.
    std::string_view attribute(std::string_view wanted) const;
};

/// An SVG's elements, in the order that they open. It leaves out what is never drawn: comments, titles, metadata,
/// and editors' own elements and attributes.
struct SvgDocument {
    Vec2 size;  ///< In pixels, at 96 to the inch.
    std::optional<Rect> view_box;
    std::vector<SvgElement> elements;
};

/// Parses with Expat. `name` is for messages. Throws `Error`.
SvgDocument read_svg(std::string_view bytes, const std::string& name);

/// Takes the number that `text` starts with, after any spaces and commas.
std::optional<float> take_svg_number(std::string_view& text);

}  // namespace katari
