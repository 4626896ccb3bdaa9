#include "base/unicode.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// `steps` has exactly one fault; `--fix` turns it into `fixed`; and that tells `told`.
void expect_mended(const std::string& steps, const std::string& fault, const std::string& fixed, Strings told) {
    SCOPED_TRACE(steps);
    const LoadedStory loaded = load_text(story_with(steps + "\n- Next."));
    ASSERT_THAT(places_and_codes(loaded.diagnostics), ElementsAre(fault));
    ASSERT_EQ(loaded.mended.size(), 1);
    EXPECT_EQ(loaded.mended[0].bytes, story_with(fixed + "\n- Next."));
    told.insert(told.end(), {"Next.", "end"});
    EXPECT_EQ(transcript(loaded.mended[0].bytes, {1}), told);
    if (fixed.find('\n') == std::string::npos) {
        EXPECT_THAT(loaded.diagnostics[0].hint, HasSubstr(fixed));
    }
}

void expect_quoted(const std::string& typed, int column, const std::string& code, const std::string& quoted,
                   const std::string& shown) {
    expect_mended("- mara: " + typed, fmt::format("5:{} {}", 12 + column, code), "- mara: " + quoted,
                  {"Mara: " + shown});
}

Strings faults_in_steps(std::string_view steps) {
    return places_and_codes(load_text(story_with(steps)).diagnostics);
}

TEST(Collisions, TextThatWouldBeDroppedAsAComment) {
    expect_quoted("Take the #4FD8FFFFblue# ticket.", 10, "yaml-comment", "'Take the #4FD8FFFFblue# ticket.'",
                  "Take the blue ticket.");
    expect_mended("- mara: So\n    #blessed now", "6:9 yaml-comment", "- mara: 'So\n    #blessed now'",
                  {"Mara: So #blessed now"});
    expect_quoted("We're #1", 7, "yaml-comment", "'We''re #1'", "We're #1");
    expect_quoted("Press # now", 7, "yaml-comment", "'Press # now'", "Press # now");
    expect_quoted("Tab\t# here", 5, "yaml-comment", "'Tab\t# here'", "Tab\t# here");
    expect_quoted("We're #1  # a note", 7, "yaml-comment", "'We''re #1'  # a note", "We're #1");
    expect_quoted("\"Hi\" #FF0000FFx#", 1, "yaml-quote", "'\"Hi\" #FF0000FFx#'", "\"Hi\" x");
    expect_mended("- mara: one\n    #FF0000FFtwo#", "6:9 yaml-comment", "- mara: 'one\n    #FF0000FFtwo#'",
                  {"Mara: one two"});
}

TEST(Collisions, ValuesThatWouldBeReadAsNothing) {
    expect_quoted("#FF0000FFRun#", 1, "yaml-comment", "'#FF0000FFRun#'", "Run");
    expect_mended("- mara:", "5:12 yaml-empty", "- mara: ''", {"Mara: "});
    expect_mended("- background: #000000", "5:19 yaml-comment", "- background: '#000000'", {});
    expect_mended("- #FF0000FFRun#", "5:7 yaml-comment", "- '#FF0000FFRun#'", {"Run"});
}

TEST(Collisions, TextThatYamlWouldRefuse) {
    const std::vector<std::pair<std::string, std::string>> cases{{"*Never* again.", "Never again."},
                                                                 {"%Run%", "Run"},
                                                                 {"[wave]Hi[/wave]", "Hi"},
                                                                 {"{name}, wait", "Rin, wait"},
                                                                 {"- er", "- er"},
                                                                 {">_<", ">_<"},
                                                                 {"@you", "@you"},
                                                                 {"`tick", "`tick"},
                                                                 {"? what", "? what"},
                                                                 {"|", "|"},
                                                                 {", and", ", and"}};
    for (const auto& [typed, shown] : cases) expect_quoted(typed, 1, "yaml-sign", "'" + typed + "'", shown);
    expect_quoted("Rule one: hide", 9, "yaml-colon", "'Rule one: hide'", "Rule one: hide");
    expect_quoted("Well:", 5, "yaml-colon", "'Well:'", "Well:");
    expect_quoted("\"Go,\" she said", 1, "yaml-quote", "'\"Go,\" she said'", "\"Go,\" she said");
    expect_quoted("'It's fine'", 1, "yaml-quote", "'It''s fine'", "It's fine");
    expect_quoted(R"("50\% off")", 4, "yaml-escape", R"('50\% off')", "50% off");
    expect_quoted(R"("C:\new\table")", 4, "yaml-escape", R"('C:\new\table')", R"(C:\new\table)");
    expect_quoted(R"("\"a\" \*")", 8, "yaml-escape", R"("\"a\" \\*")", "\"a\" *");
}

TEST(Collisions, TextThatYamlWouldReadAsSomethingElse) {
    const std::vector<std::pair<std::string, std::string>> cases{{"{name}", "Rin"},
                                                                 {"[pause 1]", ""},
                                                                 {"!Run now", "!Run now"},
                                                                 {"&then we go", "&then we go"},
                                                                 {"! Run", "! Run"}};
    for (const auto& [typed, shown] : cases) {
        expect_quoted(typed, 1, "yaml-sign", "'" + typed + "'", shown);
        expect_mended("- " + typed, "5:7 yaml-sign", "- '" + typed + "'", {shown});
    }
}

TEST(Collisions, QuotesThatWouldSwallowTheLinesBelow) {
    expect_mended("- mara: 'Tis so\n- mara: It isn't", "5:13 yaml-quote", "- mara: '''Tis so'\n- mara: It isn't",
                  {"Mara: 'Tis so", "Mara: It isn't"});
    expect_quoted("\"Never closed", 1, "yaml-quote", "'\"Never closed'", "\"Never closed");
}

TEST(Collisions, StepsThatAreIndentedTooFar) {
    expect_mended("- mara: one\n    - two", "6:9 yaml-indent", "- mara: one\n- two", {"Mara: one", "two"});
    expect_mended("- one\n  - mara: two\n    id: x\n  - three", "6:7 yaml-indent",
                  "- one\n- mara: two\n  id: x\n- three", {"one", "Mara: two", "three"});
    expect_mended("- mara: one\n      if: not paid", "6:11 yaml-indent", "- mara: one\n  if: not paid", {"Mara: one"});
    expect_mended("- if: paid\n    - hidden", "6:9 yaml-indent", "- if: paid\n  then:\n    - hidden", {});
}

TEST(Collisions, InsideBracketsAndOptions) {
    expect_mended("- choice: [{text: Yes, please}]", "5:26 yaml-sign", "- choice: [{text: 'Yes, please'}]",
                  {"? Yes, please"});
    expect_mended("- choice: [Why?]", "5:19 yaml-sign", "- choice: ['Why?']", {"? Why?"});
    expect_mended("- {mara: Hi {name}}", "5:17 yaml-sign", "- {mara: 'Hi {name}'}", {"Mara: Hi Rin"});
    expect_mended("- choice:\n    - text: *Run*", "6:17 yaml-sign", "- choice:\n    - text: '*Run*'", {"? Run"});
    expect_mended("- set: name = \"Room #4\"", "5:25 yaml-comment", "- set: 'name = \"Room #4\"'", {});
}

TEST(Collisions, ColonsAndDashesAsPeopleTypeThem) {
    expect_mended("- 小明：我们是 #1", "5:14 yaml-comment", "- 小明: '我们是 #1'", {"小明: 我们是 #1"});
    expect_mended("- mara:Rule one: hide", "5:20 yaml-colon", "- mara: 'Rule one: hide'", {"Mara: Rule one: hide"});
    expect_mended("- set：trust = 1", "5:10 yaml-colon", "- set: trust = 1", {});
    expect_mended("-mara: hi", "5:5 yaml-dash", "- mara: hi", {"Mara: hi"});
    expect_mended("- The old sign read: \"Go\" now", "5:24 yaml-colon", "- 'The old sign read: \"Go\" now'",
                  {"The old sign read: \"Go\" now"});
}

TEST(Collisions, AnUndeclaredSpeakerIsNotGuessedAt) {
    const LoadedStory loaded = load_text(story_with("- Old man: *Go* now"));
    EXPECT_THAT(places_and_codes(loaded.diagnostics), ElementsAre("5:7 unknown-speaker"));
    EXPECT_THAT(loaded.mended, IsEmpty());
}

TEST(Collisions, AMissingColonIsAddedWhereItCanMeanOnlyOneThing) {
    expect_mended("- if: paid\n  then: [a]\n  else\n    - b", "7:11 yaml-colon",
                  "- if: paid\n  then: [a]\n  else:\n    - b", {"b"});
    expect_mended("- 小明：你好\n  if: paid", "5:9 yaml-colon", "- 小明: 你好\n  if: paid", {});
    expect_mended("- mara:'Hi'", "5:11 yaml-colon", "- mara: 'Hi'", {"Mara: Hi"});
    EXPECT_EQ(load_text("scenes:\n  a:\n    - x\n  b\n    - y\n").mended.at(0).bytes,
              "scenes:\n  a:\n    - x\n  b:\n    - y\n");
    EXPECT_EQ(load_text("```yaml\nscenes: {a: [x]}\n```\n").mended.at(0).bytes, "\nscenes: {a: [x]}\n\n");
}

TEST(Collisions, WhatOnlyTheAuthorCanMendIsAnErrorAndIsLeftAlone) {
    for (const char* steps :
         {"- choice\n    - A\n    - B", "- if trust > 5:\n    - A", "- if: trust > 5:\n    - A", "- else\n    - B",
          "- mara:\n    - Hello", "- choice:\n    - Go left:\n        - You go.\n    - Stay",
          "- choice:\n    - Go left\n        - You go.", "- mara: Hi\n  #FF0000FFRun#", "- 小明：你好\n  小明：再见",
          "- Hi\n  -Bye", "- Hi\n  end", "- mara: Hi\n    marra: Bye", "- mara: Hi\n    goto: start",
          "- mara: Hi\n  and more", "- if: paid\n  then:\n- A", "- if: paid\n  then:\n    - A\n    else:\n    - B",
          "- #mara: old line", "- A\n– B"}) {
        const LoadedStory loaded = load_text(story_with(steps));
        EXPECT_TRUE(has_errors(loaded.diagnostics)) << steps;
        EXPECT_THAT(loaded.mended, IsEmpty()) << steps;
    }
    EXPECT_THAT(places_and_codes(load_text("scenes:\n  a:\n  - Hi\n  Bye now.\n").diagnostics),
                ElementsAre("4:3 yaml-dash"));
    EXPECT_THAT(places_and_codes(load_text("speakers: [小明，小红]\nscenes: {a: [x]}").diagnostics),
                ElementsAre("1:12 bad-name"));
    EXPECT_THAT(faults_in_steps("- mara: Hi\nmara: Bye\n- goto: zz"),
                ElementsAre("6:5 yaml-dash", "7:13 unknown-scene"));
}

TEST(Collisions, WrappedChineseGainsNoSpace) {
    EXPECT_THAT(transcript(story_with("- 小明: 天气 很好，\n    我们走。\n    OK")),
                ElementsAre("小明: 天气 很好，我们走。 OK", "end"));
}

TEST(Collisions, WhatYamlReadsRightlyIsLeftAlone) {
    EXPECT_THAT(
        transcript(story_with(R"(- mara: Real.  # a comment
- mara: 'Quoted' # a comment
- mara: 红#FF0000FF色# 1:30 and %this%
- 小明：你好
- mara:hi
- 路人：不是说话人
- mara: folded
    over lines
- mara:
    on the next line
- mara: "two
    lines\n\u96E8"
- mara: |
    *kept* #4
    - as: typed
- mara: >-
    'Tis
    so
- # a note
  mara: '"Hi."'
- ...
- goto: start #not yet
  if: paid)")),
        ElementsAre("Mara: Real.", "Mara: Quoted", "Mara: 红色 1:30 and this", "小明: 你好", "Mara: hi",
                    "路人：不是说话人", "Mara: folded over lines", "Mara: on the next line", "Mara: two lines\n雨",
                    "Mara: kept #4\n- as: typed", "Mara: 'Tis so", "Mara: \"Hi.\"", "...", "end"));
}

TEST(Collisions, FaultsBehindThemAreFoundInTheSameRunAtTheirOwnColumns) {
    EXPECT_THAT(faults_in_steps("- mara: *We're* {nmae}\n- marra: hi\n- mara: 'It''s *open'\n- mara: \"\\u96E8\\\" "
                                "[x]\"\n- mara: |\n    fine\n    [x]"),
                ElementsAre("5:13 yaml-sign", "5:22 unknown-variable", "6:7 unknown-speaker", "7:20 unclosed-span",
                            "8:23 unknown-tag", "11:9 unknown-tag"));
}

TEST(CollisionsProperty, NoLineIsEverSilentlyChanged) {
    const Strings pieces{"a", "b c", " ", ": ", ":", "'", "\"", " #", "!", "&",    "-", "- ",
                         "?", ",",   "]", "}",  "|", ">", "@",  "雨", "~", "null", "`"};
    std::mt19937 random(5);
    for (int round = 0; round < 600; ++round) {
        const std::string text(trim(random_text(random, pieces, 5)));
        const bool yaml_quoted =
            text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.find(text[0], 1) != std::string::npos;
        if (text.empty() || yaml_quoted || text.find("  #") != std::string::npos) continue;
        const std::string story = story_with("- mara: " + text + "\n- It's \"next\".");
        const LoadedStory loaded = load_text(story);
        ASSERT_EQ(loaded.mended.size(), loaded.diagnostics.size()) << text;
        ASSERT_THAT(transcript(loaded.mended.empty() ? story : loaded.mended[0].bytes),
                    ElementsAre("Mara: " + text, "It's \"next\".", "end"));
    }
}

TEST(CollisionsProperty, AnyFileGivesDiagnosticsAndMendingSettles) {
    const Strings pieces{"\n",     "\n",    "\n  ",     "\n    ", "\n      ", "- ", "- ", "mara: ", "choice:",
                         "text: ", "then:", "if: paid", "[",      "]",        "{",  "}",  ", ",     "'",
                         "\"",     "#",     " ",        "a",      ":",        "：", "|",  "&x",     "*x",
                         "\\",     "---",   "-",        "\r\n",   "null",     "? "};
    std::mt19937 random(6);
    for (int round = 0; round < 600; ++round) {
        std::string story = story_with("- " + random_text(random, pieces, 16));
        const std::string typed = story;
        for (int rounds = 0;; ++rounds) {
            const LoadedStory loaded = load_text(story);
            for (const Diagnostic& each : loaded.diagnostics)
                ASSERT_TRUE(each.position.line > 0 && !each.hint.empty()) << typed;
            if (loaded.mended.empty()) break;
            story = loaded.mended[0].bytes;
            ASSERT_LT(rounds, 6) << typed;
        }
    }
}

}  // namespace
}  // namespace katari
