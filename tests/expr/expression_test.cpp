#include "expr/expression.hpp"

#include "support/testing.hpp"

namespace katari {
namespace {

Scope test_scope() {
    Scope scope{.scenes = {"dock"}, .options = {"lie"}};
    scope.declare("trust", 2.0);
    scope.declare("name", std::string("Rin"));
    scope.declare("paid", false);
    scope.declare("好感", 5.0);
    return scope;
}

/// The value as a line would show it, or the fault's offset and code.
std::string value_of(std::string_view source) {
    std::vector<Fault> faults;
    const auto expression = parse_expression(source, test_scope(), faults);
    Memory memory = fresh_memory(test_scope(), 1);
    return expression ? to_string(evaluate(*expression, memory))
                      : fmt::format("{} {}", faults.at(0).offset, faults.at(0).code);
}

TEST(Expressions, Compute) {
    const std::vector<std::pair<std::string, std::string>> cases{{"7 / 2", "3.5"},
                                                                 {"8 / 2", "4"},
                                                                 {"1 + 2 * 3", "7"},
                                                                 {"(1 + 2) * 3", "9"},
                                                                 {"10 - 3 - 2", "5"},
                                                                 {"-trust * 2", "-4"},
                                                                 {"-7 % 3", "2"},
                                                                 {"0.1 + 0.2", "0.3"},
                                                                 {"0.1 + 0.2 == 0.3", "true"},
                                                                 {"0 * -1", "0"},
                                                                 {"1 / 100000", "0.00001"},
                                                                 {"999999999999999", "999999999999999"},
                                                                 {"999999999999999 == 999999999999998", "false"},
                                                                 {"TRUST + 好感", "7"},
                                                                 {"name + \"!\" + 'it\\'s'", "Rin!it's"},
                                                                 {"name == \"Rin\"", "true"},
                                                                 {"name != \"rin\"", "true"},
                                                                 {"not paid and trust >= 2", "true"},
                                                                 {"not trust > 5 or paid", "true"},
                                                                 {"paid and 1 / 0 > 1", "false"},
                                                                 {"true or false and false", "true"},
                                                                 {"max(trust, 3) + round(2.5)", "6"},
                                                                 {"visits(\"Dock\")", "0"},
                                                                 {"picked('lie')", "false"},
                                                                 {"random(4, 4)", "4"}};
    for (const auto& [source, value] : cases) EXPECT_EQ(value_of(source), value) << source;
}

TEST(Expressions, AreCheckedAsTheyAreParsed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"trust + name", "6 wrong-type"},     {"trust == \"2\"", "6 wrong-type"},
        {"not trust", "0 wrong-type"},        {"trust and paid", "6 wrong-type"},
        {"name < \"z\"", "5 wrong-type"},     {"1 + turst", "4 unknown-variable"},
        {"trust = 2", "6 expression-syntax"}, {"1 < 2 < 3", "6 expression-syntax"},
        {"(1", "0 expression-syntax"},        {"", "0 expression-syntax"},
        {"\"open", "0 expression-syntax"},    {"007", "0 expression-syntax"},
        {"sin(1)", "0 unknown-function"},     {"random(1)", "8 wrong-type"},
        {"abs(1, 2)", "5 wrong-type"},        {"visits(\"dok\")", "7 unknown-scene"},
        {"visits(name)", "7 wrong-type"},     {"picked(\"x\")", "7 unknown-option"},
        {repeated("(", 500), "100 limit"},    {repeated("1+", 2000) + "1", "0 limit"}};
    for (const auto& [source, fault] : cases) EXPECT_EQ(value_of(source), fault) << source;
}

TEST(Expressions, StopOnValuesThatHaveNoAnswer) {
    EXPECT_THAT(error_from([] { value_of("1 / (trust - 2)"); }), HasSubstr("divides by zero"));
    EXPECT_THAT(error_from([] { value_of("1 % 0"); }), HasSubstr("divides by zero"));
    EXPECT_THAT(error_from([] { value_of("99999999999 * 99999999999"); }), HasSubstr("past the limit"));
    EXPECT_THAT(error_from([] { value_of("random(3, 1)"); }), HasSubstr("no whole number"));
}

TEST(Expressions, RandomIncludesBothEndsAndFollowsTheSeed) {
    std::vector<Fault> faults;
    const Expression die = parse_expression("random(1, 6)", {}, faults).value();
    const auto rolls = [&](std::uint64_t seed) {
        Memory memory = fresh_memory({}, seed);
        std::string faces;
        for (int roll = 0; roll < 200; ++roll) faces += to_string(evaluate(die, memory));
        return faces;
    };
    const std::string faces = rolls(1);
    EXPECT_THAT(std::set(faces.begin(), faces.end()), ElementsAre('1', '2', '3', '4', '5', '6'));
    EXPECT_EQ(faces, rolls(1));
    EXPECT_NE(faces, rolls(2));
}

TEST(Values, TakeTheirTypeFromTheirSpelling) {
    EXPECT_EQ(infer_value("1.10"), Value(1.1));
    EXPECT_EQ(infer_value("-3"), Value(-3.0));
    EXPECT_EQ(infer_value("True"), Value(true));
    for (const char* text : {"No", "007", "1e3", "1:30", "nan", "inf", "1,5", "0x10", "null", "-", "."}) {
        EXPECT_EQ(infer_value(text), Value(std::string(text)));
    }
}

}  // namespace
}  // namespace katari
