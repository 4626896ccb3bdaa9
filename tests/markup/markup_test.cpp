#include "markup/markup.hpp"

#include "base/unicode.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

Scope markup_scope() {
    Scope scope;
    scope.declare("name", std::string("*%[b]{x}#"));
    scope.declare("cut", 50.0);
    scope.declare("paid", false);
    return scope;
}

std::string tag_name(const Tag& tag) {
    if (tag.kind == TagKind::color) return to_string(tag.color());
    if (is_theme_effect(tag.kind)) return default_theme().effects[tag.effect].signature.name;
    return std::string(default_theme().vocabulary.tags.name_of(tag.kind));
}

/// The text and then each span as " name<its text>"; or each fault as "offset code".
std::string reading_of(std::string_view source) {
    std::vector<Fault> faults;
    const Markup markup = parse_markup(source, default_theme().vocabulary, markup_scope(), faults);
    Strings found;
    for (const Fault& fault : faults) found.push_back(fmt::format("{} {}", fault.offset, fault.code));
    if (!found.empty()) return fmt::to_string(fmt::join(found, ", "));

    Memory memory = fresh_memory(markup_scope(), 1);
    const RichText text = resolve(markup, memory);
    std::string reading = text.text;
    for (const Span& span : text.spans)
        reading += fmt::format(" {}<{}>", tag_name(span.tag), slice(text.text, span.bytes));
    return reading;
}

void expect_readings(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [source, reading] : cases) EXPECT_EQ(reading_of(source), reading) << source;
}

std::string hint_for(std::string_view source) {
    std::vector<Fault> faults;
    parse_markup(source, default_theme().vocabulary, {}, faults);
    return faults.at(0).hint;
}

TEST(Markup, LeavesOrdinaryProseAlone) {
    for (const char* prose :
         {"sh*t", "Half off? 50% at most, 20% tomorrow.", "2 * 3 * 4", "5*3*2", "Room #4", "C#", "[...]", "[笑]",
          "C:\\temp", "* * *", "a } b ] c", "#FF0000 is red", "****!", "100%", "\\", "[1]", "#"}) {
        EXPECT_EQ(reading_of(prose), prose);
    }
}

TEST(Markup, LeavesSignsInWordsNumbersAndCursesAlone) {
    for (const char* prose : {"Ч*рт, вот же з*раза!",
                              "D**n this sh**ty train.",
                              "Son of a b***h, you a***e.",
                              "f***ed",
                              "Oh, f***!",
                              "Sch*iße, Kollég*innen",
                              "μαλ*κα και μαλ*κα",
                              "ك*ب ك*ب",
                              "कु*ता कु*ता",
                              "You @#$%! piece of @#$%!",
                              "$%&! and %$#@!",
                              "a *&^% day",
                              "What the *&%! is this?",
                              "What the %$#! is this, 100%?",
                              "Il a 90 %, elle 80%.",
                              "%90 ihtimalle, yüzde 10% değil",
                              "씨*발 개*끼",
                              "f***! you f***!",
                              "%90 eminim, %10 değil.",
                              "%90-%95",
                              "(%90)",
                              "90 %.",
                              "90\u00A0%, puis 80\u202F% !",
                              "٩٠% و ٨٠%"}) {
        EXPECT_EQ(reading_of(prose), prose);
    }
    expect_readings({{"你*好*", "你好 emphasis<好>"},
                     {"用iPhone*真的*好", "用iPhone真的好 emphasis<真的>"},
                     {"*진짜*야", "진짜야 emphasis<진짜>"},
                     {"ฉัน*รัก*เธอ", "ฉันรักเธอ emphasis<รัก>"},
                     {"*What the f**k*", "What the f**k emphasis<What the f**k>"},
                     {"*Oh*, f***", "Oh, f*** emphasis<Oh>"},
                     {"*You @#$%!*", "You @#$%! emphasis<You @#$%!>"},
                     {"*@#$%!*", "@#$%! emphasis<@#$%!>"},
                     {"**$5**", "$5 b<$5>"},
                     {"*What the f*** is this?*", "What the f*** is this? emphasis<What the f*** is this?>"},
                     {"No*!*", "No! emphasis<!>"},
                     {"Wait%...%", "Wait... shake<...>"},
                     {"Hi*{cut}*", "Hi50 emphasis<50>"},
                     {"%90 ve (%çok%)", "%90 ve (çok) shake<çok>"},
                     {"%5 more minutes%", "5 more minutes shake<5 more minutes>"},
                     {"%90 %hızlı%", "%90 hızlı shake<hızlı>"},
                     {"%bence %90 doğru%", "bence %90 doğru shake<bence %90 doğru>"},
                     {"%{cut} indirim", "%50 indirim"},
                     {"wait %...what%", "wait ...what shake<...what>"},
                     {"Open \\\\server\\share", "5 stray-sign"}});
}

TEST(Markup, HintsGiveKatarisWayToWriteWhatOtherEnginesDo) {
    EXPECT_THAT(hint_for("{i}No{/i}"), HasSubstr("`[i]`"));
    EXPECT_THAT(hint_for("{color=#f00}"), HasSubstr("`[color #f00]`"));
    std::vector<Fault> faults;
    parse_markup("Hi, [name].", default_theme().vocabulary, markup_scope(), faults);
    EXPECT_THAT(faults.at(0).hint, HasSubstr("`{name}`"));
}

TEST(Markup, ReadsSigns) {
    expect_readings({{"%100%", "100 shake<100>"},
                     {"%a%%b%", "ab shake<a> shake<b>"},
                     {"#FF0000FFa##00FF00FFb#", "ab #FF0000FF<a> #00FF00FF<b>"},
                     {"*a %b* c%", "a b c emphasis<a b> shake<b c>"},
                     {"他说*不行*吗", "他说不行吗 emphasis<不行>"},
                     {"#FF0000FFRoom #4#", "Room #4 #FF0000FF<Room #4>"},
                     {"*giggles*", "giggles emphasis<giggles>"},
                     {"#4fd8ffffblue#", "blue #4FD8FFFF<blue>"},
                     {"#FF000080%a%#", "a #FF000080<a> shake<a>"},
                     {"#FF0000FFFIRE#", "FIRE #FF0000FF<FIRE>"},
                     {"**bold**", "bold b<bold>"},
                     {"***both***", "both b<both> emphasis<both>"},
                     {"**a *b***", "a b b<a b> emphasis<b>"},
                     {"*甲**乙**丙*", "甲乙丙 emphasis<甲乙丙> b<乙>"},
                     {"*甲**乙*", "甲乙 emphasis<甲> emphasis<乙>"},
                     {"*sh*t!* 50%", "sh*t! 50% emphasis<sh*t!>"}});
}

TEST(Markup, ReadsEscapes) {
    EXPECT_EQ(reading_of(R"(\% \*a\* \#FF0000FF \[b] \{x} \\ \n)"), R"(% *a* #FF0000FF [b] {x} \ \n)");
    EXPECT_EQ(reading_of(R"(%I am 100\% sure%)"), "I am 100% sure shake<I am 100% sure>");
}

TEST(Markup, LocatesFaultySigns) {
    expect_readings({{"%I am 100% sure%", "15 stray-sign"},
                     {"That was *not my idea.", "9 unclosed-span"},
                     {"#FF0000red#", "0 color-digits"},
                     {"#FF0000Danger#", "0 color-digits"},
                     {"#FF0000DANGER#", "0 color-digits"},
                     {"#FF0000FFa #00FF00FFb##", "11 nested-color"},
                     {"*a *b*", "0 unclosed-span"},
                     {"a %% b", "3 empty-span"},
                     {"%a {nope} [wavee]b[/wavee]", "4 unknown-variable, 10 unknown-tag, 0 unclosed-span"}});
    EXPECT_THAT(hint_for("%I am 100% sure%"), HasSubstr("100\\%"));
    EXPECT_THAT(hint_for("That was *not my idea."), HasSubstr("\\*"));
    EXPECT_THAT(hint_for("#FF0000DANGER#"), HasSubstr("[color"));
}

TEST(Markup, ReadsTags) {
    expect_readings({{"un[B]believ[/b]able", "unbelievable b<believ>"},
                     {"[i]a[u]b[/i]c[/u]", "abc i<ab> u<bc>"},
                     {"[color #FF0000]DANGER[/color]", "DANGER #FF0000FF<DANGER>"},
                     {"[color=#f00]a[/color]", "a #FF0000FF<a>"},
                     {"a[br]b", "a\nb"},
                     {"[enter drop duration=1]a[/enter][exit fade]b[/exit]", "ab drop<a> fade<b>"}});
}

TEST(Markup, TakesArgumentsByPlaceOrByName) {
    const auto arguments = [](std::string_view source) { return rich(source).spans.at(0).tag.arguments; };
    EXPECT_THAT(arguments("[wave]a[/wave]"), ElementsAre(Value(4.0), Value(1.0), Value(10.0)));
    EXPECT_THAT(arguments("[wave 6]a[/wave]"), ElementsAre(Value(6.0), Value(1.0), Value(10.0)));
    EXPECT_THAT(arguments("[wave SPEED = 2, height=5]a[/wave]"), ElementsAre(Value(5.0), Value(2.0), Value(10.0)));
    EXPECT_THAT(arguments("[size 150%]a[/size]"), ElementsAre(Value(0.0), Value(1.5)));
    EXPECT_THAT(arguments("[font \"Noto Serif\"]a[/font]"), ElementsAre(Value(std::string("Noto Serif"))));
    EXPECT_THAT(arguments("[ruby a=b c]a[/ruby]"), ElementsAre(Value(std::string("a=b c"))));
}

TEST(Markup, LocatesFaultyTags) {
    expect_readings({{"[sighs] Fine.", "0 unknown-tag"},
                     {"[wavee]x[/wavee]", "0 unknown-tag"},
                     {"[wave hieght=2]x[/wave]", "6 unknown-parameter"},
                     {"[wave height=4 speed=99]x[/wave]", "15 bad-argument"},
                     {"[wave 1 height=2]x[/wave]", "8 bad-argument"},
                     {"[b 1]x[/b]", "3 unknown-parameter"},
                     {"[color]x[/color]", "6 bad-argument"},
                     {"[pause -1]", "7 bad-argument"},
                     {"[size 9999]x[/size]", "6 bad-argument"},
                     {"[enter dorp]x[/enter]", "7 unknown-tag"},
                     {"[b]x", "0 unclosed-span"},
                     {"x[/b]", "1 stray-tag"},
                     {"x[join]", "1 stray-tag"},
                     {"[b x", "0 unclosed-tag"},
                     {"{cut", "0 unclosed-value"},
                     {repeated("a", 10'001), "0 limit"}});
    EXPECT_THAT(hint_for("[wavee]x[/wavee]"), HasSubstr("`wave`"));
    EXPECT_THAT(hint_for("[sighs] Fine."), HasSubstr("\\["));
}

TEST(Markup, InsertsValuesAsPlainText) {
    expect_readings({{"*{name}*!", "*%[b]{x}#! emphasis<*%[b]{x}#>"}, {"{cut / 4}%.", "12.5%."}, {"{\"}\"}", "}"}});
}

TEST(Markup, TakesOneBranch) {
    expect_readings({{"[if paid]*a*[else]%b%[/if] **c**", "b c shake<b> b<c>"},
                     {"*x[if cut > 1]a[if paid]b[/if]c[else]d[/if]*", "xac emphasis<xac>"},
                     {"[if paid][b]a[/if]", "9 unclosed-span"},
                     {"[if cut]a[/if]", "4 wrong-type"},
                     {"[if paid]a", "0 unclosed-span"},
                     {"a[else]", "1 stray-tag"}});
}

TEST(MarkupProperty, AnyTextGivesLocatedFaultsOrWellFormedSpans) {
    const Strings pieces{"%",     "*",       "**",     "#",           "#FF0000FF", "#FF00", "[",         "]",
                         "[b]",   "[/b]",    "[wave ", "=",           "[/wave]",   "{",     "}",         "{cut}",
                         "\\",    " ",       "a",      "7",           "雨",        "\"",    "[if paid]", "[else]",
                         "[/if]", "[pause]", "[join]", "👩‍👧", "[enter "};
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 30'000; ++round) {
        const std::string source = random_text(random, pieces, 9);
        std::vector<Fault> faults;
        const Markup markup = parse_markup(source, default_theme().vocabulary, markup_scope(), faults);
        for (const Fault& fault : faults) ASSERT_TRUE(fault.offset <= source.size() && !fault.hint.empty()) << source;
        if (!faults.empty()) continue;
        ++accepted;
        Memory memory = fresh_memory(markup_scope(), 1);
        const RichText text = resolve(markup, memory);
        ASSERT_EQ(find_invalid_utf8(text.text), std::string::npos) << source;
        for (const Span& span : text.spans)
            ASSERT_TRUE(span.bytes.begin <= span.bytes.end && span.bytes.end <= text.text.size()) << source;
    }
    EXPECT_GT(accepted, 1000);
}

TEST(MarkupProperty, EscapedTextIsShownAsItIs) {
    std::mt19937 random(2);
    for (int round = 0; round < 5000; ++round) {
        const std::string text =
            random_text(random, {"%", "*", "#", "[", "{", "\\", "b]", "FF0000FF", " ", "}", "雨"}, 12);
        std::string escaped;
        for (const char byte : text)
            escaped += std::string_view("%*#[{\\").find(byte) == std::string::npos ? std::string{byte}
                                                                                   : std::string{'\\', byte};
        ASSERT_EQ(reading_of(escaped), text);
    }
}

}  // namespace
}  // namespace katari
