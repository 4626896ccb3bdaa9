#include "locale/respelling.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"

namespace katari {
namespace {

using Word = std::u32string;

constexpr char32_t apostrophe = '\'';

/// Adds the words of `text`, folded. A number keeps its signs, and a symbol or a Han character is a word by itself.
void add_words(std::string_view text, std::vector<Word>& words) {
    const Word all = U' ' + to_utf32(fold(text)) + U' ';
    bool is_open = false;
    for (std::size_t at = 1; at + 1 < all.size(); ++at) {
        const char32_t character = all[at] == U'’' ? apostrophe : all[at];
        const bool is_in_number =
            is_punctuation(character) &&
            ((is_digit(all[at + 1]) && (is_digit(all[at - 1]) || character == '-' || character == '.')) ||
             character == '%');
        const bool is_in_word = character == apostrophe && is_letter(all[at - 1]) && is_letter(all[at + 1]);
        const bool is_part =
            is_letter(character) || is_mark(character) || is_digit(character) || is_in_number || is_in_word;
        const bool stands_alone = is_part ? is_wide(character) : !is_space(character) && !is_punctuation(character);
        if (stands_alone || (is_part && !is_open)) words.emplace_back();
        if (stands_alone || is_part) words.back() += character;
        is_open = is_part && !stands_alone;
    }
}

/// Whether a tag, such as `[if paid]`, decides which words are shown.
bool is_branching(std::string_view tag) {
    const std::size_t start = tag.starts_with("[/") ? 2 : 1;
    const std::string name = fold(tag.substr(start, tag.find_first_of(" ]") - start));
    return name == "case" || name == "else" || name == "or" ||
           std::ranges::count(branching_tags, name, &BranchingTag::name) > 0;
}

Word without_apostrophes(Word word) {
    std::erase(word, apostrophe);
    return word;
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
    if (without_apostrophes(before) == without_apostrophes(after)) return true;
    const auto is_no_letter = [](char32_t each) { return !is_letter(each) && !is_mark(each) && each != apostrophe; };
    const auto is_no_word = [&](const Word& word) { return std::ranges::any_of(word, is_no_letter); };
    const std::size_t length = std::max(before.size(), after.size());
    if (length < 3 || is_no_word(before) || is_no_word(after)) return false;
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

}  // namespace

/// Each value and branching tag stands among them as a word, so that moving one is a change too.
std::vector<Respellings::Word> Respellings::words_of(std::string_view source) const {
    std::vector<Fault> ignored;
    std::vector<MarkupPiece> pieces;
    parse_markup(source, vocabulary_, story_.scope, ignored, &pieces);
    std::vector<Word> words;
    std::string text;
    std::size_t copied = 0;
    for (const MarkupPiece& piece : pieces) {
        text += source.substr(copied, piece.start - copied);
        copied = piece.end;
        std::string written = fold(source.substr(piece.start, piece.end - piece.start));
        const bool is_logic =
            piece.kind == MarkupPiece::Kind::value || (piece.kind == MarkupPiece::Kind::tag && is_branching(written));
        if (written == "[br]") text += ' ';
        if (!is_logic) continue;
        add_words(std::exchange(text, {}), words);
        std::erase(written, ' ');
        words.push_back(to_utf32(written));
    }
    add_words(text.append(source.substr(copied)), words);
    return words;
}

bool Respellings::is_in_story(const Word& word) {
    if (story_words_.empty()) {
        for (const Passage& passage : passages_) {
            std::vector<Word> words;
            add_words(passage.markup != nullptr ? std::string_view(passage.markup->text) : passage.source, words);
            story_words_.insert(words.begin(), words.end());
        }
    }
    return story_words_.contains(word);
}

bool Respellings::is_respelling(std::string_view before, std::string_view after) {
    return std::ranges::equal(words_of(before), words_of(after), [this](const Word& old_word, const Word& new_word) {
        return old_word == new_word || (is_typo_for(old_word, new_word) && !is_in_story(old_word));
    });
}

}  // namespace katari
