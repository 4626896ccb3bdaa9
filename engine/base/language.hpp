#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace katari {

/// The Chinese, Japanese and Korean conventions, which decide the forms of Han and where rows break.
enum class HanRegion : std::uint8_t { none, simplified, traditional, hong_kong, japanese, korean };

HanRegion region_of(std::string_view language);

/// Whether `language` is a well-formed BCP 47 tag, such as `en` or `zh-Hant`.
bool is_language_tag(std::string_view language);

enum class Counting : bool { cardinal, ordinal };

/// CLDR's `zero`, `one`, `two`, `few`, `many` or `other`. With no language, it follows English.
std::string plural_category(double number, Counting counting, std::string_view language);

}  // namespace katari
