#include "locale/respelling.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace katari {
namespace {

using Word = std::u32string;

/// What a line says: its words without accents, and the values and branches among them.
struct Meaning {
    std::vector<Word> words;
    std::vector<std::string> logic;
};

void add_words(std::string_view text, std::vector<Word>& words) {
    bool is_open = false;
    for (const char32_t character : to_utf32(without_accents(fold(text)))) {
        if (character == '\'' || character == U'’') continue;
        const bool is_part = is_letter(character) || is_mark(character) || is_digit(character);
        // A Chinese or Japanese character may be a word, and so may a symbol such as `$` or an emoji.
        const bool stands_alone =
            (is_part && is_wide(character)) || (!is_part && !is_space(character) && !is_punctuation(character));
        if (stands_alone || (is_part && !is_open)) words.emplace_back();
        if (stands_alone || is_part) words.back() += character;
        is_open = is_part && !stands_alone;
    }
}

Meaning meaning_of(std::string_view source, const Vocabulary& vocabulary, const Scope& scope) {
    std::vector<Fault> ignored;
    std::vector<MarkupPiece> pieces;
    Meaning meaning;
    add_words(parse_markup(source, vocabulary, scope, ignored, &pieces).text, meaning.words);
    for (const MarkupPiece& piece : pieces) {
        std::string written = fold(source.substr(piece.start, piece.end - piece.start));
        const std::string name = written.substr(1, written.find_first_of(" ]") - 1);
        const bool branches = name == "case" || name == "else" || name == "or" ||
                              std::ranges::count(branching_tags, name, &BranchingTag::name) > 0;
        std::erase(written, ' ');
        if (piece.kind == MarkupPiece::Kind::value || branches) meaning.logic.push_back(std::move(written));
    }
    return meaning;
}

bool is_vowel(char32_t letter) {
    return std::u32string_view(U"aeiouyаеиоуыэяю").find(letter) != std::u32string_view::npos;
}

Word without_doubled_letters(Word word) {
    word.erase(std::unique(word.begin(), word.end()), word.end());
    return word;
}

/// Two letters swapped, or one doubled; or, inside a long word, a wrong vowel or a missing letter.
bool is_typo_for(const Word& before, const Word& after) {
    if (before == after) return true;
    const auto has_digit = [](const Word& word) { return std::ranges::any_of(word, is_digit); };
    const std::size_t length = std::max(before.size(), after.size());
    if (length < 3 || has_digit(before) || has_digit(after)) return false;
    if (length >= 5 && without_doubled_letters(before) == without_doubled_letters(after)) return true;

    // What is left of each once their common start and end are gone.
    std::u32string_view old_part = before;
    std::u32string_view new_part = after;
    const auto start = std::ranges::mismatch(old_part, new_part).in1 - old_part.begin();
    old_part.remove_prefix(start);
    new_part.remove_prefix(start);
    bool shares_end = false;
    while (!old_part.empty() && !new_part.empty() && old_part.back() == new_part.back()) {
        old_part.remove_suffix(1);
        new_part.remove_suffix(1);
        shares_end = true;
    }
    if (old_part.size() == 2 && new_part.size() == 2) return old_part[0] == new_part[1] && old_part[1] == new_part[0];
    if (start == 0 || !shares_end || length < 6 || old_part.size() > 1 || new_part.size() > 1) return false;
    const bool is_of_vowels = std::ranges::all_of(old_part, is_vowel) && std::ranges::all_of(new_part, is_vowel);
    const bool adds_or_drops = old_part.size() != new_part.size();
    return adds_or_drops ? is_of_vowels || length >= 8 : is_of_vowels && length >= 8;
}

Word joined(const std::vector<Word>& words) {
    Word all;
    for (const Word& word : words) all += std::ranges::any_of(word, is_digit) ? word + U' ' : word;
    return all;
}

}  // namespace

bool is_respelling(std::string_view before, std::string_view after, const Vocabulary& vocabulary, const Scope& scope) {
    const Meaning old_meaning = meaning_of(before, vocabulary, scope);
    const Meaning new_meaning = meaning_of(after, vocabulary, scope);
    if (old_meaning.logic != new_meaning.logic) return false;
    // A space or a hyphen may have come or gone, as in "any more".
    return joined(old_meaning.words) == joined(new_meaning.words) ||
           std::ranges::equal(old_meaning.words, new_meaning.words, is_typo_for);
}

}  // namespace katari
