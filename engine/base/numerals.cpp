#include "base/numerals.hpp"

#include <algorithm>
#include <vector>

#include <unicode/dcfmtsym.h>
#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

/// The runs of digits in a number, in ASCII, and the one character between each run and the next.
struct DigitGroups {
    std::vector<std::string> groups{""};
    std::u32string separators;
};

DigitGroups split_digits(std::u32string_view number) {
    DigitGroups split;
    for (const char32_t character : number) {
        if (const int digit = u_charDigitValue(static_cast<UChar32>(character)); digit >= 0) {
            split.groups.back() += static_cast<char>('0' + digit);
        } else {
            split.separators += character;
            split.groups.emplace_back();
        }
    }
    return split;
}

bool is_one_of(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

/// Whether the first `count` separators part thousands, as in "12,345,678" or India's "1,23,456".
bool parts_thousands(const DigitGroups& split, std::size_t count) {
    if (count == 0) return true;
    const std::string& first = split.groups.front();
    if (first.empty() || first.size() > 3 || first.front() == '0' || split.groups[count].size() != 3) return false;
    for (std::size_t nth = 0; nth < count; ++nth) {
        const std::size_t digits = split.groups[nth + 1].size();
        if (split.separators[nth] != split.separators.front() || digits < 2 || digits > 3) return false;
    }
    return is_one_of(split.separators.front(), U".,'’ \u066C");
}

}  // namespace

Numerals Numerals::of(std::string_view language) {
    if (language.empty() || language == "en") return {};
    std::string tag(language);
    std::ranges::replace(tag, '_', '-');
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
    const icu::DecimalFormatSymbols symbols(locale, status);
    // For a language that it does not know, ICU gives the machine's own symbols.
    const icu::Locale found = symbols.getLocale(ULOC_VALID_LOCALE, status);
    if (U_FAILURE(status) || std::string_view(found.getLanguage()) != locale.getLanguage()) return {};
    const UChar32 zero = symbols.getSymbol(icu::DecimalFormatSymbols::kZeroDigitSymbol).char32At(0);
    std::string mark;
    symbols.getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol).toUTF8String(mark);
    return {static_cast<std::uint32_t>(u_charDigitValue(zero) == 0 ? zero : '0'), mark};
}

std::string Numerals::write(std::string_view plain) const {
    std::string written;
    for (const char byte : plain) {
        if (is_ascii_digit(byte)) {
            written += to_utf8(zero + (byte - '0'));
        } else {
            written += byte == '.' ? decimal_mark : std::string{byte};
        }
    }
    return written;
}

std::optional<double> Numerals::read(std::string_view typed) const {
    const std::u32string characters = to_utf32(narrowed(trim(typed)));
    std::u32string_view number = characters;
    const bool is_negative = !number.empty() && is_one_of(number.front(), U"-\u2212");
    if (is_negative || number.starts_with('+')) number.remove_prefix(1);
    const DigitGroups split = split_digits(number);
    if (split.groups.back().empty()) return std::nullopt;

    const std::size_t count = split.separators.size();
    const bool may_be_whole = parts_thousands(split, count);
    const bool may_have_fraction = count > 0 && is_one_of(split.separators.back(), U".,\u066B") &&
                                   parts_thousands(split, count - 1) &&
                                   (count == 1 || split.separators.back() != split.separators.front());
    if (!may_be_whole && !may_have_fraction) return std::nullopt;
    const char32_t own_mark = decimal_mark == "," ? ',' : '.';
    const bool has_fraction = may_have_fraction && (!may_be_whole || split.separators.back() == own_mark);

    std::string plain = "0";
    for (std::size_t nth = 0; nth <= count; ++nth)
        plain += (has_fraction && nth == count ? "." : "") + split.groups[nth];
    const double size = read_decimal(plain).first;
    return is_negative ? -size : size;
}

}  // namespace katari
