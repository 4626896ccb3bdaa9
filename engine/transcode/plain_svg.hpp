#pragma once

#include "transcode/svg_document.hpp"

/// The part of SVG that a player draws for itself, at the window's size: shapes, with flat colours or simple
/// gradients. Its renderer, the NanoSVG in SDL2_image, passes over or misreads much else in silence. So this lists
/// what it is known to draw as librsvg does, and any other element, attribute or value is an obstacle.
namespace katari {

struct PlainSvgResult {
    std::string text;      ///< The drawing written afresh, with no comment, label or name of the author's.
    std::string obstacle;  ///< The first thing that is not plain, if there is one.
};

PlainSvgResult write_plain_svg(const SvgDocument& document);

}  // namespace katari
