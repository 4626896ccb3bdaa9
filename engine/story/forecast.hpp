#pragma once

#include "story/state.hpp"

namespace katari {

/// What the next few moments may need, down every option, so that it can be loaded ahead.
struct Forecast {
    std::vector<StoryState> states;   ///< Soonest first, starting with the present.
    std::vector<std::string> sounds;  ///< Soonest first, and once each.
};

Forecast forecast(const Story& story, const StoryState& state);

}  // namespace katari
