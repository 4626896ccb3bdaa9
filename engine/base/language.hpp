#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace katari {

/// The Chinese, Japanese and Korean conventions, which decide the forms of Han and where rows break.
enum class HanRegion : std::uint8_t { none, simplified, traditional, hong_kong, japanese, korean };

/// The convention that text in `language` follows; `none` for a language that is not written with Han.
HanRegion region_of(std::string_view language);

/// Whether `language` is a well-formed BCP 47 tag, such as `en` or `zh-Hant`.
bool is_language_tag(std::string_view language);
/// What to write in place of a two-letter code that names no language, such as `jp`. Nothing for any other tag.
std::optional<std::string> hint_for_unknown_language(std::string_view language);
/// Whether it is written from right to left.
bool is_right_to_left(std::string_view language);

/// Whether two tags differ in no more than letter case, or `_` for `-`.
bool is_same_language(std::string_view a, std::string_view b);
/// Whether two tags agree once each has its likeliest script and region, as `zh-Hans` and `zh_CN` do.
bool is_equivalent_language(std::string_view a, std::string_view b);
/// `language` and those that may stand in for it, best first: `zh-TW`, `zh-Hant` and `zh`.
std::vector<std::string> fallback_languages(std::string_view language);
/// Which of `offered` a reader of `wanted` understands best, by CLDR's distances: `es-ES` serves for `es-MX`, and
/// `zh-TW` for `zh-HK`. Nothing if none is a form of the same language.
std::optional<std::size_t> closest_language(std::string_view wanted, std::span<const std::string> offered);
/// The language's name as its own speakers write it, such as "Deutsch".
std::string language_name(std::string_view language);

enum class Counting : bool { cardinal, ordinal };

/// The CLDR plural form of `number`: `zero`, `one`, `two`, `few`, `many` or `other`. With no language, it is English's.
std::string plural_category(double number, Counting counting, std::string_view language);

}  // namespace katari
