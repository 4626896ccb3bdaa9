#pragma once

#include <map>
#include <memory>
#include <string>

#include "phrases/phrase_table.hpp"

/// The words that Katari itself says to a player: its buttons, menus and notices. Code names a phrase by its English,
/// and `Phrase` finds that in phrase_table.hpp while compiling, so the table is always complete. The table also has
/// Chinese and Japanese. A story's translation supplies other languages, and may reword any phrase.
namespace katari {

/// A row of the phrase table, named by its English. One that is not in the table does not compile.
struct Phrase {
    consteval Phrase(const char* english) {
        while (phrase_table.at(row).english != english) ++row;
    }

    std::size_t row = 0;
};

/// Katari's own words in one language. It is cheap to copy.
class Phrases {
public:
    /// A story's own wordings, by their English.
    using Wordings = std::map<std::string, std::string, std::less<>>;

    Phrases() = default;
    /// What `wordings` lacks is built in for Chinese and Japanese, and otherwise English.
    explicit Phrases(std::string_view language, std::shared_ptr<const Wordings> wordings = {});

    /// The phrase's words, with `first` and `second` in place of `{1}` and `{2}`.
    std::string operator()(Phrase phrase, std::string_view first = {}, std::string_view second = {}) const;
    std::string_view wording(const PhraseRow& row) const;

private:
    std::string_view PhraseRow::*column_ = &PhraseRow::english;
    std::shared_ptr<const Wordings> wordings_;
};

}  // namespace katari
