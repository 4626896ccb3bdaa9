#pragma once

#include "play/story_bundle.hpp"
#include "support/typesetting.hpp"

namespace katari {

/// With the shared typesetter.
std::shared_ptr<StoryBundle> bundle_of(LoadedStory loaded);

}  // namespace katari
