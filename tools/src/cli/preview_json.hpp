#pragma once

#include "reveal/animated_text.hpp"

namespace katari {

/// A line's rows, clusters and cues, as `preview --json` prints them.
std::string describe_as_json(const AnimatedText& line, const Theme& theme);

}  // namespace katari
