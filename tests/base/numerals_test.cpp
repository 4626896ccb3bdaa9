#include "base/numerals.hpp"

#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Numerals, AreWrittenAsTheLanguageDoes) {
    EXPECT_EQ(Numerals::of("en-GB").write("-1234.5"), "-1234.5");
    EXPECT_EQ(Numerals::of("de_AT").write("1234.5"), "1234,5");
    EXPECT_EQ(Numerals::of("fa").write("20.5"), "۲۰٫۵");
    EXPECT_EQ(Numerals::of("fa-u-nu-latn").write("20.5"), "20.5");
    EXPECT_EQ(Numerals::of("qaa").write("2.5"), "2.5");
}

TEST(Numerals, AreReadAsPeopleTypeThem) {
    for (const char* language : {"en", "de", "ar"}) {
        for (const auto& [typed, number] : {std::pair{"2,5", 2.5},
                                            {"2.5", 2.5},
                                            {".5", 0.5},
                                            {"٤٢", 42.0},
                                            {"४२", 42.0},
                                            {"４２", 42.0},
                                            {"٢٫٥", 2.5},
                                            {"−3", -3.0},
                                            {"007", 7.0},
                                            {"0,125", 0.125},
                                            {"1 000", 1000.0},
                                            {"1,234.5", 1234.5},
                                            {"1.234,5", 1234.5},
                                            {"1,000,000", 1e6},
                                            {"1,23,456", 123456.0}})
            EXPECT_EQ(Numerals::of(language).read(typed), number) << typed << " in " << language;
        for (const char* typed : {"", "-", "5.", "1,2,3", "1 2", "1e5", "12a", "1/2", "½", "1..2"})
            EXPECT_EQ(Numerals::of(language).read(typed), std::nullopt) << typed;
    }
    EXPECT_EQ(Numerals::of("en").read("1,000"), 1000);
    EXPECT_EQ(Numerals::of("de").read("1,000"), 1);
    EXPECT_EQ(Numerals::of("de").read("1.000"), 1000);
}

}  // namespace
}  // namespace katari
