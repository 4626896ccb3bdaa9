#include "base/unicode.hpp"

#include <algorithm>
#include <sstream>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

namespace katari {
namespace {

constexpr char32_t replacement = 0xFFFD;

UChar32 as_icu(char32_t character) {
    return static_cast<UChar32>(character);
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Reads the character at `offset` and moves past it. Negative for a bad sequence.
UChar32 decode(std::string_view text, std::size_t& offset) {
    UChar32 character = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    U8_NEXT(bytes, offset, text.size(), character);
    return character;
}

}  // namespace

char32_t next_character(std::string_view text, std::size_t& offset) {
    const UChar32 character = decode(text, offset);
    return character < 0 ? replacement : static_cast<char32_t>(character);
}

char32_t character_at(std::string_view text, std::size_t offset) {
    return offset < text.size() ? next_character(text, offset) : 0;
}

std::size_t start_of_character(std::string_view text, std::size_t offset) {
    while (offset > 0 && offset < text.size() && (text[offset] & 0xC0) == 0x80) --offset;
    return offset;
}

char32_t character_before(std::string_view text, std::size_t offset) {
    if (offset == 0) return 0;
    do {
        --offset;
    } while (offset > 0 && U8_IS_TRAIL(text[offset]));
    return character_at(text, offset);
}

std::u32string to_utf32(std::string_view text) {
    std::u32string characters;
    for (std::size_t offset = 0; offset < text.size();) characters += next_character(text, offset);
    return characters;
}

std::string to_utf8(char32_t character) {
    std::string text;
    return icu::UnicodeString(as_icu(character)).toUTF8String(text);
}

std::size_t count_characters(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); });
}

std::size_t find_invalid_utf8(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        if (decode(text, offset) < 0) return start;
    }
    return std::string_view::npos;
}

bool is_letter(char32_t character) {
    return u_isalpha(as_icu(character));
}

bool is_mark(char32_t character) {
    return (U_GET_GC_MASK(as_icu(character)) & U_GC_M_MASK) != 0;
}

bool is_lower_case(char32_t character) {
    return u_islower(as_icu(character)) != 0;
}

bool is_upper_case(char32_t character) {
    return u_isupper(as_icu(character)) != 0;
}

bool is_digit(char32_t character) {
    return u_isdigit(as_icu(character));
}

bool is_space(char32_t character) {
    return u_isUWhiteSpace(as_icu(character));
}

bool is_punctuation(char32_t character) {
    return u_ispunct(as_icu(character));
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

bool is_name_character(char32_t character) {
    return u_hasBinaryProperty(as_icu(character), UCHAR_XID_CONTINUE);
}

bool is_wide(char32_t character) {
    if (character < 0x1100) return false;
    const int width = u_getIntPropertyValue(as_icu(character), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

std::size_t count_hex_digits(std::string_view text) {
    return std::ranges::find_if_not(text, is_hex_digit) - text.begin();
}

std::pair<double, std::size_t> read_decimal(std::string_view text) {
    // Emscripten's library has no `from_chars` for fractions.
    const auto after_digits = [text](std::size_t from) {
        return std::min(text.find_first_not_of("0123456789", from), text.size());
    };
    const std::size_t whole = after_digits(0);
    const std::size_t length = text.substr(whole).starts_with('.') ? after_digits(whole + 1) : whole;
    // With so few digits, both the digits and the power of ten are exact, and so their quotient is rightly rounded.
    constexpr std::size_t exact_digits = 15;
    if (length <= exact_digits && (whole > 0 || length > 1)) {
        double all_digits = 0;
        double power = 1;
        for (std::size_t at = 0; at < length; ++at) {
            if (at != whole) all_digits = all_digits * 10 + (text[at] - '0');
            if (at > whole) power *= 10;
        }
        return {all_digits / power, length};
    }
    if (length == 0) return {0, 0};
    std::istringstream digits{std::string(text.substr(0, length))};
    digits.imbue(std::locale::classic());
    double number = 0;
    return digits >> number ? std::pair(number, length) : std::pair(0.0, std::size_t{0});
}

std::size_t terminal_width(std::string_view text) {
    std::size_t cells = 0;
    for (const char32_t character : to_utf32(text)) {
        if ((U_GET_GC_MASK(as_icu(character)) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) continue;
        cells += is_wide(character) ? 2 : 1;
    }
    return cells;
}

std::string_view trim(std::string_view text) {
    while (is_space(character_at(text, 0))) text.remove_prefix(U8_LENGTH(character_at(text, 0)));
    while (is_space(character_before(text, text.size()))) {
        text.remove_suffix(U8_LENGTH(character_before(text, text.size())));
    }
    return text;
}

std::string fold(std::string_view name) {
    std::string folded;
    if (std::ranges::all_of(name, is_ascii)) {
        folded = name;
        for (char& byte : folded) byte = is_ascii_letter(byte) ? static_cast<char>(byte | 0x20) : byte;
        return folded;
    }
    // Unicode's canonical caseless match: decompose, fold, and normalise again.
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* decomposer = icu::Normalizer2::getNFDInstance(status);
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    icu::UnicodeString text = decomposer->normalize(icu::UnicodeString::fromUTF8(name), status);
    // Text pasted from a page can bring these along, unseen.
    for (const char16_t invisible : {u'\u200B', u'\u2060', u'\uFEFF'})
        text.findAndReplace(icu::UnicodeString(invisible), {});
    return composer->normalize(text.foldCase(), status).toUTF8String(folded);
}

std::string narrowed(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string narrow;
    return icu::Normalizer2::getNFKCInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(text), status)
        .toUTF8String(narrow);
}

std::string composed(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeSet all_but_variant_han(0, UCHAR_MAX_VALUE);
    all_but_variant_han.remove(0xF900, 0xFAFF).remove(0x2F800, 0x2FA1F);
    std::string result;
    const icu::FilteredNormalizer2 filtered(*icu::Normalizer2::getNFCInstance(status), all_but_variant_han);
    const icu::Normalizer2& composer = filtered;
    return composer.normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(result);
}

std::string other_forms(std::string_view text) {
    std::string forms;
    if (std::ranges::all_of(text, is_ascii)) return forms;
    UErrorCode status = U_ZERO_ERROR;
    for (const auto* form : {icu::Normalizer2::getNFCInstance(status), icu::Normalizer2::getNFDInstance(status)})
        form->normalize(icu::UnicodeString::fromUTF8(text), status).toUTF8String(forms);
    for (const char32_t character : to_utf32(text)) {
        if (u_isMirrored(as_icu(character))) forms += to_utf8(static_cast<char32_t>(u_charMirror(as_icu(character))));
    }
    return forms;
}

bool is_unspaced(char32_t character) {
    return u_getIntPropertyValue(as_icu(character), UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
}

std::string printable(std::string_view text) {
    constexpr char32_t control_pictures = 0x2400;
    std::string shown;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        const char32_t character = next_character(text, offset);
        if (character == '\t') {
            shown += ' ';
        } else if (character == replacement || (is_control(character) && character != '\n')) {
            shown += to_utf8(character < 0x20 ? control_pictures + character : replacement);
        } else {
            shown += text.substr(start, offset - start);
        }
    }
    return shown;
}

}  // namespace katari
