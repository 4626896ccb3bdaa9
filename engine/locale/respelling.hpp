#pragma once

#include <unordered_set>

#include "story/passages.hpp"

namespace katari {

/// Tells an edit that leaves a translation true from one that may not. The story serves as the dictionary: a word that
/// it still has somewhere was no typo. Beyond that, only the commonest kinds of typo are known, so "now" to "not" and
/// "can" to "can't" are changes of meaning.
class Respellings {
public:
    /// All must outlive it.
    Respellings(const Story& story, const Vocabulary& vocabulary, std::span<const Passage> passages)
        : story_(story), vocabulary_(vocabulary), passages_(passages) {}

    /// Whether two sources differ in no more than spelling, punctuation, letter case and styling.
    bool is_respelling(std::string_view before, std::string_view after);

private:
    using Word = std::u32string;

    std::vector<Word> words_of(std::string_view source) const;
    bool is_in_story(const Word& word);

    const Story& story_;
    const Vocabulary& vocabulary_;
    std::span<const Passage> passages_;
    std::unordered_set<Word> story_words_;  ///< Gathered when a typo is first in question.
};

}  // namespace katari
