#pragma once

#include "theme/theme.hpp"

namespace katari {

enum class Motion : std::uint8_t { full, reduced };

/// Adds the spans that the theme implies beneath a line's own: `base` over all of it, and the look of
/// emphasis. With reduced motion, each effect also gains its still style. After this, the spans
/// alone decide how the line looks.
RichText apply_theme(RichText text, const std::vector<Tag>& base, const Theme& theme, Motion motion);

}  // namespace katari
