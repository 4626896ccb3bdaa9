// Which characters a packed game keeps for the names that players type.
#pragma once

#include <set>

#include "story/translation.hpp"

namespace katari {

struct NameLetters {
    /// The widely used alphabets, the story's own, and the Han or Hangul of its languages, or else of Chinese.
    std::set<char32_t> characters;
    std::string han_language = "zh";  ///< The language whose forms the Han characters take.
};

/// The characters that a player's name may need. `written` is all that the story shows, in all its `languages`.
NameLetters letters_of_names(const Story& story, std::span<const Translation> languages,
                             const std::set<char32_t>& written);

/// Adds the rest of each alphabet's block of Unicode, which holds its marks and its rarer letters.
std::set<char32_t> with_whole_alphabets(std::set<char32_t> characters);

}  // namespace katari
