#include "pack/name_letters.hpp"

#include <algorithm>

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/uniset.h>

#include "base/handle.hpp"
#include "base/language.hpp"
#include "base/unicode.hpp"
#include "text/script.hpp"
#include "text/system_fonts.hpp"

namespace katari {
namespace {

constexpr char32_t end_of_alphabets = 0x2E80;  ///< Where Unicode's CJK blocks begin.
constexpr char32_t combining_acute = 0x301;

/// The language of a story that declares none: `und`, unless most of it is Chinese, Japanese or Korean.
std::string apparent_language(const Story& story) {
    std::map<std::string, std::size_t> counts{{"und", 0}};
    for (const Passage& passage : passages_of(story)) {
        if (passage.markup != nullptr) counts[language_for(passage.markup->text, "")] += passage.markup->text.size();
    }
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

/// Adds the kanji of Shift JIS. fontconfig lists only those taught in schools, and the commonest names need more.
void add_kanji(std::set<char32_t>& characters) {
    UErrorCode status = U_ZERO_ERROR;
    const Handle<UConverter, ucnv_close> code_page(ucnv_open("Shift_JIS", &status));
    icu::UnicodeSet encoded;
    ucnv_getUnicodeSet(code_page.get(), encoded.toUSet(), UCNV_ROUNDTRIP_SET, &status);
    if (U_FAILURE(status)) throw Error(std::string("ICU cannot list the kanji: ") + u_errorName(status));
    for (UChar32 character = U'々'; character <= 0xFAFF; ++character) {
        if (encoded.contains(character) != 0 && is_letter(character)) characters.insert(character);
    }
}

/// The name under which fontconfig lists the characters of the language `tag`.
std::string orthography_of(const std::string& tag) {
    switch (region_of(tag)) {
        case HanRegion::simplified: return "zh-cn";
        case HanRegion::traditional:
        case HanRegion::hong_kong: return "zh-tw";
        case HanRegion::japanese: return "ja";
        case HanRegion::korean: return "ko";
        case HanRegion::none: break;
    }
    return fold(tag.substr(0, tag.find_first_of("-_")));
}

UBlockCode block_of(char32_t character) {
    return ublock_getCode(static_cast<UChar32>(character));
}

}  // namespace

NameLetters letters_of_names(const Story& story, std::span<const Translation> languages,
                             const std::set<char32_t>& written) {
    std::set<std::string> wanted{"fr", "de", "es", "pt", "pl", "cs", "hu", "ro", "tr", "da", "is", "lt",
                                 "lv", "vi", "el", "ru", "uk", "sr", "he", "ar", "fa", "th", "hi"};
    std::optional<std::string> han_language;
    for (const Translation& language : languages) {
        const std::string tag = language.language(story).empty() ? apparent_language(story) : language.language(story);
        if (region_of(tag) != HanRegion::none && !han_language) han_language = tag;
        wanted.insert(orthography_of(tag));
    }
    if (!han_language) wanted.insert("zh-cn");

    NameLetters letters{{combining_acute}, han_language.value_or("zh")};
    const auto adding = std::inserter(letters.characters, letters.characters.end());
    for (const std::string& language : wanted) std::ranges::copy(characters_of_language(language), adding);
    std::ranges::copy_if(written, adding, [](char32_t each) { return each < end_of_alphabets && is_letter(each); });
    for (char32_t kana = U'ぁ'; kana <= U'ー'; ++kana) letters.characters.insert(kana);
    if (wanted.contains("ja")) add_kanji(letters.characters);
    return letters;
}

std::set<char32_t> with_whole_alphabets(std::set<char32_t> characters) {
    std::set<UBlockCode> blocks;
    for (const char32_t character : characters) blocks.insert(block_of(character));
    for (char32_t character = ' '; character < end_of_alphabets; ++character) {
        if (blocks.contains(block_of(character))) characters.insert(character);
    }
    return characters;
}

}  // namespace katari
