// Valid YAML that an author has probably not meant gets a located message, and what only looks like it gets none.
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

Strings codes_for(std::string_view steps) {
    Strings codes;
    for (const Diagnostic& each : load_text(story_with(steps)).diagnostics) codes.emplace_back(each.code);
    return codes;
}

TEST(Slips, AStepWithoutItsColonIsNotShownInSilence) {
    for (const char* step : {"End", "RETURN", "set trust += 1", "Set trust = 2", "wait 2", "goto start", "call start",
                             "show mara", "music theme.ogg", "weather rain", "if trust > 1", "ask name"})
        EXPECT_THAT(codes_for(std::string("- ") + step), ElementsAre("step-as-text")) << step;
    for (const char* narration :
         {"'End'", "End of the line.", "Wait 2 more days.", "Show Mara", "set sail", "call me", "if only"})
        EXPECT_THAT(codes_for(std::string("- ") + narration), IsEmpty()) << narration;
}

TEST(Slips, SuchNarrationIsStillShown) {
    const Story story = load_text(story_with("- End\n- RETURN")).story;
    EXPECT_EQ(story.scenes[0].landmarks.size(), 2);
}

TEST(Slips, NarrationThatStartsLikeAStepDoesNotVanishInSilence) {
    for (const char* narration : {"- Event: Summer Festival", "- Wait: 5", "- End: or so I thought."})
        EXPECT_THAT(codes_for(narration), ElementsAre("text-as-step")) << narration;
    EXPECT_THAT(codes_for("- event: Summer Festival\n- 'Event: Summer Festival'\n- Goto: start"), IsEmpty());
}

TEST(Slips, ACommaInBracketsDoesNotCutATextInSilence) {
    for (const char* steps : {"- choice: [Pay 1,000 yen, Leave]", "- choice: [2,5 kg, Rien]", "- choice: [1,500, None]",
                              "- {if: paid, then: [Well, that is odd.]}", "- {if: paid, then: [mara: Well, no.]}"})
        EXPECT_THAT(codes_for(steps), ElementsAre("split-text")) << steps;
    for (const char* steps :
         {"- choice: [1,2,3]", "- choice: [Day 1, 2 days]", "- choice: [yes, no]", "- choice: [Android, iPhone]",
          "- choice: [Yes, 'no']", "- choice: ['Pay 1,000 yen', Leave]", "- {if: paid, then: [Bye, end]}"})
        EXPECT_THAT(codes_for(steps), IsEmpty()) << steps;
    EXPECT_THAT(load_text(story_with("- choice: [Pay 1,000 yen]")).diagnostics.at(0).hint,
                HasSubstr("'Pay 1,000 yen'"));
}

TEST(Slips, ApostrophesAtBothEndsAreNotTakenForQuotes) {
    EXPECT_THAT(codes_for("- mara: 'Cause I said so, darlin'"), ElementsAre("yaml-quote"));
    EXPECT_THAT(codes_for("- mara: \"'Cause I said so, darlin'\"\n- 'Cause: unknown.'\n- 'Come in'\n- 'Cause a "
                          "distraction'\n- 'Round the corner: a cabin'"),
                IsEmpty());
}

TEST(Slips, FixNeverTurnsAListIntoText) {
    for (const char* value : {"[]", "[key, map]", "{}", "{a: 1}"}) {
        const LoadedStory loaded = load_text(fmt::format("variables:\n  bag: {}\nscenes: {{a: [Hi.]}}", value));
        EXPECT_TRUE(has_errors(loaded.diagnostics)) << value;
        EXPECT_THAT(loaded.mended, IsEmpty()) << value;
    }
    const LoadedStory in_braces = load_text("variables: {bag: []}\nscenes: {a: [Hi.]}");
    EXPECT_TRUE(has_errors(in_braces.diagnostics));
    EXPECT_THAT(in_braces.mended, IsEmpty());
}

TEST(Slips, HintsGiveKatarisWordAndTheLanguageOfACountry) {
    for (const auto& [step, word] :
         {std::pair{"- jump: start", "`goto:`"}, {"- menu: [A]", "`choice:`"}, {"- scene: hall", "`background:`"}})
        EXPECT_THAT(load_text(story_with(step)).diagnostics.at(0).hint, HasSubstr(word));
    EXPECT_THAT(load_text("language: jp\n" + story_with("- a")).diagnostics.at(0).hint, HasSubstr("`ja`"));
    for (const char* language : {"ja", "iw", "yue", "tok", "sr-Latn"})
        EXPECT_THAT(load_text(fmt::format("language: {}\n{}", language, story_with("- a"))).diagnostics, IsEmpty())
            << language;
}

}  // namespace
}  // namespace katari
