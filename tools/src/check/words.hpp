#pragma once

#include "story/story.hpp"
#include "theme/theme.hpp"

namespace katari {

struct WordCount {
    std::optional<std::string> speaker;  ///< Their id; nothing for narration.
    std::size_t lines = 0;
    std::size_t words = 0;  ///< Each Chinese or Japanese character counts as one.
    Seconds reading{};      ///< To type each line out, and read it as auto mode would allow.
};

/// One count for each speaker who has a line, and one for narration, from the most words to the fewest.
std::vector<WordCount> count_words(const Story& story, const Theme& theme);

}  // namespace katari
