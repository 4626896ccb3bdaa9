#pragma once

#include "story/story.hpp"

namespace katari {

/// A text that the story gives to a variable which a player may see.
struct ShownValue {
    std::size_t variable = 0;
    std::string_view text;
    std::optional<Place> place;  ///< Of its `set`. Nothing for a first value.
};

/// Each such text, once for each variable. Those that are only compared, such as a route's name, are left out.
std::vector<ShownValue> shown_values(const Story& story);

}  // namespace katari
