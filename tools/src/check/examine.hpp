#pragma once

#include "job/progress_bar.hpp"
#include "script/loader.hpp"

namespace katari {

/// Every fault of a story, errors first: those found in loading it, and those that are too slow to look for before
/// every play. Routes are played only if it loaded with no errors.
std::vector<Diagnostic> examine(const LoadedStory& loaded, ProgressBar& progress, const UnsavedFiles& unsaved = {});

}  // namespace katari
