#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "script/loader.hpp"

namespace katari {

/// Each fuzzer defines this. It may throw `Error`, which is how Katari refuses input.
void fuzz(std::string_view input);

/// The story that the checked-in save is from, for the fuzzers that need one.
inline const LoadedStory& fuzzed_story() {
    static const LoadedStory loaded = load_story(KATARI_SOURCE "/tests/store/story-1");
    return loaded;
}

}  // namespace katari
