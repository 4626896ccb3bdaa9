#pragma once

#include <memory>
#include <span>

#include "text/layout.hpp"

namespace katari {

/// Finds the edges of graphemes, words and rows with ICU, whose iterators it keeps between lines.
class Segmenter {
public:
    Segmenter();
    Segmenter(const Segmenter&) = delete;
    Segmenter& operator=(const Segmenter&) = delete;
    ~Segmenter();

    /// One cluster for each grapheme, with what can be known from the characters alone.
    std::vector<Cluster> graphemes(std::string_view text);

    /// Sets `may_start_row`, by the strict rules for Chinese and Japanese and by whole words for Korean.
    void mark_row_starts(std::string_view text, HanRegion region, std::span<Cluster> clusters);
    /// Sets `starts_word`.
    void mark_word_starts(std::string_view text, std::span<Cluster> clusters);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Gives ICU a package of the dictionaries that the web's build leaves out, before any text is laid out.
void add_dictionaries(std::string_view package);

}  // namespace katari
