#pragma once

#include "story/story.hpp"
#include "theme/theme.hpp"

/// The checks that are too slow to make before every play.
namespace katari {

/// Decodes every image, sound and font.
std::vector<Diagnostic> inspect_assets(const Story& story);

/// Lays out every line and option, to find the characters and font families that this machine lacks.
std::vector<Diagnostic> inspect_text(const Story& story, const Theme& theme);

}  // namespace katari
