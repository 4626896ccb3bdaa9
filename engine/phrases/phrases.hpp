#pragma once

#include <map>
#include <memory>
#include <string>

#include "phrases/built_in.hpp"

/// The words that Katari itself says to a player: its buttons, menus and notices. Code names a phrase by its English,
/// and `Phrase` finds that in english.hpp while compiling, so the list is always complete. Nine translations are built
/// in. A story's own translation supplies other languages, and may reword any phrase.
namespace katari {

/// A row of `english_phrases`, named by its text. One that is not in the list does not compile.
struct Phrase {
    consteval Phrase(const char* english) {
        while (english_phrases.at(row) != english) ++row;
    }

    std::size_t row = 0;
};

/// Katari's own words in one language. It is cheap to copy.
class Phrases {
public:
    /// A story's own wordings, by their English.
    using Wordings = std::map<std::string, std::string, std::less<>>;

    Phrases() = default;
    /// What `wordings` lacks comes from the built-in list for the language.
    explicit Phrases(std::string_view language, std::shared_ptr<const Wordings> wordings = {});

    /// The phrase's words, with `first` and `second` in place of `{1}` and `{2}`.
    std::string operator()(Phrase phrase, std::string_view first = {}, std::string_view second = {}) const;
    std::string_view wording(std::size_t row) const;

private:
    const PhraseList* built_in_ = &english_phrases;
    std::shared_ptr<const Wordings> wordings_;
};

}  // namespace katari
