#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace katari {

/// How a language writes numbers. It is looked up on the author's machine, so a packed game needs no locale data.
struct Numerals {
    std::uint32_t zero = '0';  ///< A character. The other digits follow it.
    std::string decimal_mark = ".";

    /// From CLDR. With no language, it is English's.
    static Numerals of(std::string_view language);

    /// Rewrites a number such as "-2.5".
    std::string write(std::string_view plain) const;
    /// A number as a player might type it: in any script's digits, with a point or a comma, and perhaps in groups of
    /// three. Only where that is ambiguous, as "1,000" is, does the language decide.
    std::optional<double> read(std::string_view typed) const;
};

}  // namespace katari
