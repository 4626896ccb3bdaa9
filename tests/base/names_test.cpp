#include "base/names.hpp"

#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Names, IgnoreCaseAndComposition) {
    const NameTable names{"Café", "Straße"};
    EXPECT_EQ(names.find("CAFE\u0301"), 0);
    EXPECT_EQ(names.find("STRASSE"), 1);
    EXPECT_EQ(names.find("cafe"), std::nullopt);
}

TEST(Names, ALargeTableSuggestsForEachKindOfTypo) {
    NameTable table;
    for (int nth = 0; nth < 500; ++nth) table.add(fmt::format("chapter_{}", nth));
    table.add("Harbour");
    table.add("港の夜景");
    for (const char* typo : {"harbor", "harrbour", "harbuor", "harbeur"})
        EXPECT_EQ(table.nearest(typo), "Harbour") << typo;
    EXPECT_EQ(table.nearest("港の夜影"), "港の夜景");
    EXPECT_EQ(table.nearest("station"), std::nullopt);
}

TEST(Names, SuggestOnlyWhatIsClose) {
    const NameTable names{"mara", "guard", "小明"};
    EXPECT_EQ(names.nearest("mraa"), "mara");
    EXPECT_EQ(names.nearest("Gaurd"), "guard");
    EXPECT_EQ(names.nearest("小名"), "小明");
    EXPECT_EQ(names.nearest("inspector"), std::nullopt);
    EXPECT_EQ(names.nearest("x"), std::nullopt);
}

}  // namespace
}  // namespace katari
