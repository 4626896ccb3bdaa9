#pragma once

#include <string>
#include <string_view>
#include <utility>

/// Characters and their properties, through ICU. All text in Katari is UTF-8, and an offset counts bytes. A "character"
/// here is a code point; graphemes belong to text/segmenter.hpp.
namespace katari {

/// Reads the character at `offset` of UTF-8 text and moves past it. A bad sequence reads as U+FFFD.
char32_t next_character(std::string_view text, std::size_t& offset);

/// The character that starts at `offset`, or 0 at the end.
char32_t character_at(std::string_view text, std::size_t offset);

/// The character that ends at `offset`, or 0 at the start.
char32_t character_before(std::string_view text, std::size_t offset);
/// Where the character that holds byte `offset` starts.
std::size_t start_of_character(std::string_view text, std::size_t offset);

std::u32string to_utf32(std::string_view text);
std::string to_utf8(char32_t character);
std::size_t count_characters(std::string_view text);

/// The offset of the first byte that is not well-formed UTF-8, or `npos`.
std::size_t find_invalid_utf8(std::string_view text);

bool is_letter(char32_t character);
/// An accent or a vowel sign, which combines with the letter before it.
bool is_mark(char32_t character);
bool is_lower_case(char32_t character);
bool is_upper_case(char32_t character);
bool is_digit(char32_t character);
bool is_space(char32_t character);
bool is_punctuation(char32_t character);
bool is_control(char32_t character);
/// Whether `character` can be part of a variable's name.
bool is_name_character(char32_t character);
/// Whether `character` is as wide as it is tall, as Chinese, Japanese and Korean ones are.
bool is_wide(char32_t character);

constexpr bool is_ascii_digit(char32_t character) {
    return character >= '0' && character <= '9';
}

constexpr bool is_ascii_letter(char32_t character) {
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

constexpr bool is_hex_digit(char32_t character) {
    return is_ascii_digit(character) || ((character | 0x20) >= 'a' && (character | 0x20) <= 'f');
}

/// How many hexadecimal digits `text` starts with.
std::size_t count_hex_digits(std::string_view text);

/// The plain decimal, with no sign or exponent, that `text` starts with, and its length in bytes. No locale affects it.
std::pair<double, std::size_t> read_decimal(std::string_view text);

/// How many cells of a terminal `text` takes.
std::size_t terminal_width(std::string_view text);

/// `text` without white space, of any script, at either end.
std::string_view trim(std::string_view text);

/// The form in which names are compared: case-folded, and composed (NFC).
std::string fold(std::string_view name);

/// `text` in NFKC, which turns the full-width digits and signs that an input method types into ASCII.
std::string narrowed(std::string_view text);

/// `text` with each accent joined to its letter (NFC). Variant Han characters, which names use, stay as they are.
std::string composed(std::string_view text);

/// The characters that a shaper may use in place of those of `text`: composed, decomposed or mirrored.
std::string other_forms(std::string_view text);
/// Whether the character's script has no spaces between words, as Thai has none, so that only a dictionary can tell
/// where its rows may break.
bool is_unspaced(char32_t character);

/// `text` with each control character made visible, so that it cannot command a terminal.
std::string printable(std::string_view text);

}  // namespace katari
