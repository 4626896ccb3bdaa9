#include "base/diagnostic.hpp"

#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Diagnostics, PutTheCaretUnderWideCharacters) {
    const std::string text = "first\r\n- 小明: *oops\r\n";
    const Diagnostic found = LineMap("scenes/dock.yaml", text).locate({"code", text.find('*'), "wrong", "Mend it."});
    EXPECT_EQ(format_for_terminal({&found, 1}),
              "scenes/dock.yaml:2:7: error: wrong\n"
              "    - 小明: *oops\n"
              "            ^\n"
              "  hint: Mend it.\n");
}

TEST(Diagnostics, CutLongLinesAroundTheFault) {
    const std::string text = repeated("雨", 5000) + "X" + repeated("雨", 5000);
    const Diagnostic found = LineMap("a", text).locate({"code", text.find('X')});
    EXPECT_EQ(found.position.column, 5001);
    EXPECT_LT(found.excerpt.size(), 160);
    EXPECT_EQ(found.excerpt[found.caret], 'X');
}

TEST(Diagnostics, StopAtThirtyAndCountTheRest) {
    const std::string report = format_for_terminal(std::vector<Diagnostic>(42, {.file = "a", .message = "m"}));
    EXPECT_EQ(report, repeated("a: error: m\n", 30) + "… and 12 more\n");
}

TEST(Diagnostics, CannotCommandATerminal) {
    const Diagnostic found = LineMap("a", "\x1B[2J").locate({"code", 0, "\x1B]0;title\a", "\xC2\x9B"});
    EXPECT_EQ(format_for_terminal({&found, 1}).find_first_of("\x1B\a"), std::string::npos);
    EXPECT_THAT(format_for_terminal({&found, 1}), Not(HasSubstr("\xC2\x9B")));
}

}  // namespace
}  // namespace katari
