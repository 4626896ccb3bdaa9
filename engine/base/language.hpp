#pragma once

#include <cstdint>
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

/// Whether two tags differ in no more than letter case, or `_` for `-`.
bool is_same_language(std::string_view a, std::string_view b);
/// Whether two tags agree once each has its likeliest script and region, as `zh-Hans` and `zh_CN` do.
bool is_equivalent_language(std::string_view a, std::string_view b);
/// `language` and those that may stand in for it, best first: `zh-TW`, `zh-Hant` and `zh`.
std::vector<std::string> fallback_languages(std::string_view language);
/// The language's name as its own speakers write it, such as "Deutsch".
std::string language_name(std::string_view language);

enum class Counting : bool { cardinal, ordinal };

/// The CLDR plural form of `number`: `zero`, `one`, `two`, `few`, `many` or `other`. With no language, it is English's.
std::string plural_category(double number, Counting counting, std::string_view language);

}  // namespace katari
