#include "base/language.hpp"

#include <algorithm>
#include <memory>

#include <unicode/locid.h>
#include <unicode/plurrule.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

icu::Locale parse_locale(std::string_view language, UErrorCode& status) {
    std::string tag(language);
    std::ranges::replace(tag, '_', '-');
    return icu::Locale::forLanguageTag(tag, status);
}

}  // namespace

HanRegion region_of(std::string_view language) {
    const std::string primary = fold(language.substr(0, language.find_first_of("-_")));
    if (primary == "ja") return HanRegion::japanese;
    if (primary == "ko") return HanRegion::korean;
    if (primary != "zh" && primary != "yue") return HanRegion::none;
    if (language == "zh") return HanRegion::simplified;

    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = parse_locale(language, status);
    locale.addLikelySubtags(status);
    if (std::string_view(locale.getScript()) != "Hant") return HanRegion::simplified;
    const std::string_view country = locale.getCountry();
    return country == "HK" || country == "MO" ? HanRegion::hong_kong : HanRegion::traditional;
}

bool is_language_tag(std::string_view language) {
    UErrorCode status = U_ZERO_ERROR;
    const std::size_t letters = std::string_view(parse_locale(language, status).getLanguage()).size();
    return U_SUCCESS(status) && (letters == 2 || letters == 3);
}

std::string plural_category(double number, Counting counting, std::string_view language) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale locale = parse_locale(language.empty() ? "en" : language, status);
    const UPluralType type = counting == Counting::ordinal ? UPLURAL_TYPE_ORDINAL : UPLURAL_TYPE_CARDINAL;
    const std::unique_ptr<icu::PluralRules> rules(icu::PluralRules::forLocale(locale, type, status));
    std::string category;
    return U_SUCCESS(status) ? rules->select(number).toUTF8String(category) : "other";
}

}  // namespace katari
