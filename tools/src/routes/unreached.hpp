#pragma once

#include "routes/routes.hpp"

/// Words the route checker's findings about what is never reached. Neighbouring lines share one diagnostic, so that a
/// dead branch is reported once and not line by line.
namespace katari {

/// One diagnostic for each stretch of lines and options, and each ending, that no route is known to reach.
/// `reach` is indexed by scene, and then by step.
std::vector<Diagnostic> report_unreached(const Story& story, const std::vector<std::vector<Reach>>& reach);

}  // namespace katari
