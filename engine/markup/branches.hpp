#pragma once

#include "markup/tags.hpp"

namespace katari {

/// Handles `[if]`, `[plural]`, `[cycle]` and their kin, and what divides and closes them. False for any other tag.
bool apply_branching_tag(const WrittenTag& written, const Scope& scope, MarkupBuilder& builder);

}  // namespace katari
