#pragma once

#include "reveal/animated_text.hpp"
#include "support/stories.hpp"

namespace katari {

Typesetter& shared_typesetter();

/// A line as the dialogue box would hold it.
AnimatedText animated(std::string_view markup, double speed = 1, Motion motion = Motion::full,
                      const Theme& theme = default_theme());

}  // namespace katari
