#pragma once

#include "story/story.hpp"

namespace katari {

/// An error for each of `assets` whose path Windows cannot hold, or cannot tell from another's.
std::vector<Diagnostic> find_names_that_windows_refuses(std::span<const Asset> assets);

}  // namespace katari
