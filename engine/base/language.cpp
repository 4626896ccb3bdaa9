#include "base/language.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <unicode/localematcher.h>
#include <unicode/locid.h>
#include <unicode/plurrule.h>
#include <unicode/stringoptions.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

icu::Locale parse_locale(std::string_view language, UErrorCode& status) {
    std::string tag(language);
    std::ranges::replace(tag, '_', '-');
    return icu::Locale::forLanguageTag(tag, status);
}

/// The locale of `language`, with its likeliest script and region filled in.
icu::Locale in_full(std::string_view language) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = parse_locale(language, status);
    locale.addLikelySubtags(status);
    return locale;
}

}  // namespace

HanRegion region_of(std::string_view language) {
    const std::string primary = fold(language.substr(0, language.find_first_of("-_")));
    if (primary == "ja") return HanRegion::japanese;
    if (primary == "ko") return HanRegion::korean;
    if (primary != "zh" && primary != "yue") return HanRegion::none;
    if (language == "zh") return HanRegion::simplified;

    const icu::Locale locale = in_full(language);
    if (std::string_view(locale.getScript()) != "Hant") return HanRegion::simplified;
    const std::string_view country = locale.getCountry();
    return country == "HK" || country == "MO" ? HanRegion::hong_kong : HanRegion::traditional;
}

bool is_language_tag(std::string_view language) {
    UErrorCode status = U_ZERO_ERROR;
    const std::size_t letters = std::string_view(parse_locale(language, status).getLanguage()).size();
    return U_SUCCESS(status) && (letters == 2 || letters == 3);
}

std::optional<std::string> hint_for_unknown_language(std::string_view language) {
    const std::string code = fold(language.substr(0, language.find_first_of("-_")));
    UErrorCode status = U_ZERO_ERROR;
    // Only a code that ISO 639 has, or once had, has a three-letter form.
    if (code.size() != 2 || *parse_locale(code, status).getISO3Language() != '\0') return std::nullopt;
    // It is most likely a country's code.
    const icu::Locale spoken_there = in_full("und-" + code);
    if (*spoken_there.getISO3Country() == '\0') return "Write one such as `en`, `ja` or `zh-Hant`.";
    return fmt::format("That is a country's code. Did you mean `{}`?", spoken_there.getLanguage());
}

bool is_right_to_left(std::string_view language) {
    // Every line asks, and nearly always about the same language.
    thread_local std::pair<std::string, bool> last;
    if (last.first != language) {
        UErrorCode status = U_ZERO_ERROR;
        last = {std::string(language),
                is_language_tag(language) && parse_locale(language, status).isRightToLeft() != 0};
    }
    return last.second;
}

bool is_same_language(std::string_view a, std::string_view b) {
    return std::ranges::equal(fold(a), fold(b),
                              [](char x, char y) { return (x == '_' ? '-' : x) == (y == '_' ? '-' : y); });
}

bool is_equivalent_language(std::string_view a, std::string_view b) {
    return in_full(a) == in_full(b);
}

std::vector<std::string> fallback_languages(std::string_view language) {
    std::vector<std::string> tags;
    for (std::size_t end = language.size(); end != std::string_view::npos && end > 0;
         end = language.find_last_of("-_", end - 1))
        tags.emplace_back(language.substr(0, end));
    // A region implies how Chinese is written.
    if (!tags.empty() && fold(tags.back()) == "zh") {
        const std::string written = region_of(language) == HanRegion::simplified ? "zh-Hans" : "zh-Hant";
        if (std::ranges::none_of(tags, [&](const std::string& tag) { return is_same_language(tag, written); }))
            tags.insert(std::max(tags.begin() + 1, tags.end() - 1), written);
    }
    return tags;
}

std::optional<std::size_t> closest_language(std::string_view wanted, std::span<const std::string> offered) {
    if (!is_language_tag(wanted)) return std::nullopt;
    UErrorCode status = U_ZERO_ERROR;
    icu::LocaleMatcher::Builder builder;
    // One way, CLDR would also hand a Ukrainian the Russian text.
    builder.setNoDefaultLocale().setDirection(ULOCMATCH_DIRECTION_ONLY_TWO_WAY);
    for (const std::string& tag : offered)
        builder.addSupportedLocale(parse_locale(is_language_tag(tag) ? tag : "zxx", status));
    const std::int32_t best =
        builder.build(status).getBestMatchResult(parse_locale(wanted, status), status).getSupportedIndex();
    return U_SUCCESS(status) && best >= 0 ? std::optional<std::size_t>(best) : std::nullopt;
}

std::string language_name(std::string_view language) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale locale = parse_locale(language, status);
    icu::UnicodeString name;
    std::string text;
    return locale.getDisplayName(locale, name)
        .toTitle(nullptr, locale, U_TITLECASE_WHOLE_STRING | U_TITLECASE_NO_LOWERCASE)
        .toUTF8String(text);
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
