#pragma once

#include "routes/routes.hpp"

namespace katari {

/// One diagnostic for each stretch of lines and options, and each ending, that no route is known to reach.
/// `reach` has each step of each scene.
std::vector<Diagnostic> report_unreached(const Story& story, const std::vector<std::vector<Reach>>& reach);

}  // namespace katari
