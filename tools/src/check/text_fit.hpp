#pragma once

#include "job/progress_bar.hpp"
#include "locale/translation_reader.hpp"
#include "routes/routes.hpp"
#include "theme/theme.hpp"

namespace katari {

/// Lays out every text that `language` has of its own, as the stage would: to find the characters and fonts that are
/// missing, the labels that do not fit, and the lines that spill onto more pages. `routes` says which layouts each
/// line is seen in, and may be empty. `is_source` is true for the story's own language, which has every text.
std::vector<Diagnostic> inspect_text(const Story& story, const Theme& theme, const LoadedTranslation& language,
                                     bool is_source, const RouteReport& routes, ProgressBar& progress);

}  // namespace katari
