#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/language.hpp"

/// What Unicode knows about scripts and languages, as far as layout needs it.
namespace katari {

/// ICU's `UScriptCode`, with Han standing for the kana and bopomofo as well.
enum class Script : std::int16_t { emoji = -2, common = 0, han = 17, hangul = 18, latin = 25 };

/// The script of a grapheme whose first character is `first`. It is `common` for what belongs to no one script, such as
/// spaces, digits and most punctuation.
Script script_of(std::string_view grapheme, char32_t first);

/// Whether its letters touch, so that spacing them or moving them apart would break words.
bool is_joined(Script script);

/// The ISO 15924 code, as four bytes.
std::uint32_t script_tag(Script script);

/// What follows "Noto Sans" in the name of the family for `script`, such as "Thai" or "CJK JP".
std::string noto_suffix(Script script, std::string_view language);

/// The language to lay `text` out in. That is `declared`, unless the text has Chinese, Japanese or Korean and
/// `declared` is none of those. Then it is guessed from the characters.
std::string language_for(std::string_view text, std::string_view declared);

/// Whether the grapheme that starts with `first` stands upright in vertical text.
bool stands_upright(char32_t first);

/// Whether it has no glyph of its own, as a joiner or a variation selector has none.
bool is_invisible(char32_t character);

}  // namespace katari
