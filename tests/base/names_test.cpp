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
