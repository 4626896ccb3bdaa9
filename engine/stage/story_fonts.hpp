#pragma once

#include "story/story.hpp"
#include "text/font_library.hpp"

namespace katari {

/// Makes the fonts among `assets` known to `fonts`, and gives an error for each that is broken.
std::vector<Diagnostic> add_story_fonts(const Story& story, std::span<const Asset> assets, FontLibrary& fonts);

/// An error about `asset`, at the place that names it.
Diagnostic broken_asset(const Asset& asset, const Error& cause);

}  // namespace katari
