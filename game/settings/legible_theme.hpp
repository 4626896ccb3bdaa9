#pragma once

#include "settings/settings.hpp"
#include "theme/theme.hpp"

namespace katari {

/// A story's theme as the player has asked to see it.
Theme make_legible(Theme theme, const Legibility& legibility);

}  // namespace katari
