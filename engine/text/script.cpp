#include "text/script.hpp"

#include <algorithm>
#include <array>

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

static_assert(static_cast<int>(Script::common) == USCRIPT_COMMON && static_cast<int>(Script::han) == USCRIPT_HAN &&
              static_cast<int>(Script::hangul) == USCRIPT_HANGUL && static_cast<int>(Script::latin) == USCRIPT_LATIN);

constexpr std::string_view text_selector = "\uFE0E";
constexpr std::string_view emoji_selector = "\uFE0F";

UScriptCode code_of(char32_t character) {
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(static_cast<UChar32>(character), &status);
}

bool is_emoji(std::string_view grapheme, char32_t first) {
    const auto character = static_cast<UChar32>(first);
    if (!u_hasBinaryProperty(character, UCHAR_EMOJI) || grapheme.ends_with(text_selector)) return false;
    // A selector, a skin tone, a joiner or a keycap makes a picture even of what is text by default.
    const bool sequence = count_characters(grapheme) > 1 && (first > 0x7F || grapheme.ends_with("\u20E3"));
    return sequence || grapheme.ends_with(emoji_selector) || u_hasBinaryProperty(character, UCHAR_EMOJI_PRESENTATION);
}

}  // namespace

Script script_of(std::string_view grapheme, char32_t first) {
    if (grapheme.size() == 1) return is_ascii_letter(first) ? Script::latin : Script::common;
    const UScriptCode code = code_of(first);
    if (code == USCRIPT_COMMON || code == USCRIPT_INHERITED || code == USCRIPT_UNKNOWN) {
        if (is_emoji(grapheme, first)) return Script::emoji;
        return is_wide(first) ? Script::han : Script::common;
    }
    if (code == USCRIPT_HIRAGANA || code == USCRIPT_KATAKANA || code == USCRIPT_BOPOMOFO) return Script::han;
    return static_cast<Script>(code);
}

bool is_joined(Script script) {
    switch (static_cast<int>(script)) {
        case USCRIPT_ADLAM:
        case USCRIPT_ARABIC:
        case USCRIPT_BENGALI:
        case USCRIPT_DEVANAGARI:
        case USCRIPT_GURMUKHI:
        case USCRIPT_MANDAIC:
        case USCRIPT_MONGOLIAN:
        case USCRIPT_NKO:
        case USCRIPT_PHAGS_PA:
        case USCRIPT_SYRIAC: return true;
        default: break;
    }
    return false;
}

std::uint32_t script_tag(Script script) {
    std::uint32_t tag = 0;
    const auto code = static_cast<UScriptCode>(script == Script::emoji ? Script::common : script);
    for (const char letter : std::string_view(uscript_getShortName(code))) tag = tag << 8 | letter;
    return tag;
}

std::string noto_suffix(Script script, std::string_view language) {
    if (script == Script::hangul) return "CJK KR";
    if (script == Script::han) {
        switch (region_of(language)) {
            case HanRegion::none:
            case HanRegion::simplified: return "CJK SC";
            case HanRegion::traditional: return "CJK TC";
            case HanRegion::hong_kong: return "CJK HK";
            case HanRegion::japanese: return "CJK JP";
            case HanRegion::korean: return "CJK KR";
        }
    }
    if (script == Script::emoji || script == Script::common || script == Script::latin) return "Symbols";
    std::string name = uscript_getName(static_cast<UScriptCode>(script));
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string language_for(std::string_view text, std::string_view declared) {
    constexpr unsigned char first_lead_byte = 0xE1;  // In UTF-8, no Han, kana or Hangul starts with a lower byte.
    const auto could_be_wide = [](char byte) { return static_cast<unsigned char>(byte) >= first_lead_byte; };
    std::string_view language = declared.empty() ? "und" : declared;
    if (std::ranges::none_of(text, could_be_wide) || region_of(declared) != HanRegion::none)
        return std::string(language);

    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t character = next_character(text, offset);
        const UScriptCode code = character >= U'一' && character <= U'龥' ? USCRIPT_HAN : code_of(character);
        if (code == USCRIPT_HIRAGANA || code == USCRIPT_KATAKANA) return "ja";
        if (code == USCRIPT_HANGUL) return "ko";
        if (code == USCRIPT_HAN) language = "zh";
    }
    return std::string(language);
}

bool stands_upright(char32_t first) {
    return u_getIntPropertyValue(static_cast<UChar32>(first), UCHAR_VERTICAL_ORIENTATION) != U_VO_ROTATED;
}

bool is_invisible(char32_t character) {
    return is_control(character) ||
           u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

}  // namespace katari
