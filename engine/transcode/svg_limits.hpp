#pragma once

#include "transcode/svg_document.hpp"

namespace katari {

/// Throws `Error` if the picture uses something that browsers draw and librsvg 2.54 leaves out in silence. Newer
/// versions draw some of it, but a story must look the same on every author's machine. What is hidden does not count.
void refuse_what_librsvg_omits(const SvgDocument& document, const std::string& name);

}  // namespace katari
