#include "support/bundles.hpp"

#include "live/bundles.hpp"

namespace katari {

std::shared_ptr<StoryBundle> bundle_of(LoadedStory loaded) {
    return open_bundle(std::move(loaded), require_language({}), {&shared_typesetter(), [](Typesetter*) {}}).bundle;
}

}  // namespace katari
