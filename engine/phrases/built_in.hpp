#pragma once

#include <stdexcept>
#include <utility>

#include "phrases/english.hpp"

/// The built-in translations of Katari's own words. Each has a file in languages/.
namespace katari {

/// Parallel to `english_phrases`.
using PhraseList = std::array<std::string_view, english_phrases.size()>;

/// Takes each phrase's English and its translation, in order. A list that misses a phrase does not compile.
consteval PhraseList list_phrases(std::initializer_list<std::pair<std::string_view, std::string_view>> pairs) {
    if (pairs.size() != english_phrases.size()) throw std::logic_error("a phrase is missing");
    PhraseList list;
    std::size_t row = 0;
    for (const auto& [english, translation] : pairs) {
        if (english != english_phrases[row]) throw std::logic_error("a phrase is out of place");
        list[row++] = translation;
    }
    return list;
}

extern const PhraseList french_phrases;
extern const PhraseList german_phrases;
extern const PhraseList japanese_phrases;
extern const PhraseList korean_phrases;
extern const PhraseList portuguese_phrases;
extern const PhraseList russian_phrases;
extern const PhraseList simplified_chinese_phrases;
extern const PhraseList spanish_phrases;
extern const PhraseList traditional_chinese_phrases;

/// The list for `language`, or else English. There is one for each written language, whatever the region.
const PhraseList& built_in_phrases(std::string_view language);

}  // namespace katari
