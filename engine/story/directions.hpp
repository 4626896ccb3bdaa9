#pragma once

#include "story/state.hpp"

namespace katari {

/// Makes the lasting change, if any, that `direction` makes to the state.
void apply_direction(const Step& direction, SavedState& state);

/// The face that `speaker` has once the first `commands` of their line `text` have been given.
std::uint32_t face_after(const Speaker& speaker, std::uint32_t face, const RichText& text, std::size_t commands);

}  // namespace katari
