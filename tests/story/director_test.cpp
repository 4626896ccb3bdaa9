#include "story/director.hpp"

#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

const char* const last_train = R"(
title: Last Train
id: last-train            # names the save folder
start: platform
speakers:
  guard: Station guard    # short form
  mara:
    name: Mara
    color: '#FFDB4F'
variables: {trust: 0, name: Rin, paid: false}
scenes:
  street:
    - It has started to rain.
  platform:
    - background: '#101020'
    - The last train is already lit.
    - mara: You *came*, {name}. I was %so sure% you wouldn't.
    - mara: 'Take the #4FD8FFFFblue# ticket.'
    - choice:
        - text: Take it
          then:
            - set: trust += 1
        - text: Walk away
          goto: street
        - text: Hesitate
    - if: trust > 0
      then:
        - mara: Good.
      else:
        - guard: Doors closing.
)";

Strings after_the_choice(std::size_t pick) {
    const Strings told = transcript(last_train, {pick});
    return {told.begin() + 4, told.end()};
}

Strings played(std::string_view steps, const std::vector<std::size_t>& picks = {}) {
    return transcript(story_with(steps), picks);
}

TEST(Director, TellsAStory) {
    EXPECT_THAT(transcript(last_train),
                ElementsAre("The last train is already lit.", "Mara: You came, Rin. I was so sure you wouldn't.",
                            "Mara: Take the blue ticket.", "? Take it | Walk away | Hesitate"));
    EXPECT_THAT(after_the_choice(1), ElementsAre("Mara: Good.", "end"));
    EXPECT_THAT(after_the_choice(2), ElementsAre("It has started to rain.", "end"));
    EXPECT_THAT(after_the_choice(3), ElementsAre("Station guard: Doors closing.", "end"));
}

TEST(Director, AnyStepTakesACondition) {
    EXPECT_THAT(played("- {say: no, if: paid}\n- {set: trust = 5, if: not paid}\n- {if: trust == 5, mara: yes}\n- "
                       "{end: early, if: trust > 4}\n- late"),
                ElementsAre("Mara: yes", "end early"));
}

TEST(Director, AnOptionRunsItsStepsAndThenItsGoto) {
    EXPECT_THAT(transcript("scenes:\n  a: [{choice: [{text: x, goto: b, then: [first]}]}, never]\n  b: [second]", {1}),
                ElementsAre("? x", "first", "second", "end"));
}

TEST(Director, OptionsAreCountedOverThoseOnOffer) {
    const char* hub =
        "- choice:\n    - {text: a, once: true, id: first}\n    - {text: b, if: picked(\"first\"), once: true}\n"
        "- {goto: start, if: visits(\"start\") < 3}\n- done";
    EXPECT_THAT(played(hub, {1, 1}), ElementsAre("? a", "? b", "done", "end"));
}

TEST(Director, GotoKeepsTheCallers) {
    EXPECT_THAT(transcript("scenes:\n  a: [{call: b}, back, return, never]\n  b: [in b, {goto: c}]\n  c: [in c]"),
                ElementsAre("in b", "in c", "back", "end"));
}

TEST(Director, ABareWordIsAStepOnlyUnquoted) {
    EXPECT_THAT(played("- 'End'\n- 'end'\n- 'RETURN'\n- end\n- never"), ElementsAre("End", "end", "RETURN", "end"));
}

TEST(Director, LinesAndLabelsKeepTheirSpelling) {
    EXPECT_THAT(played("- No\n- null\n- mara: 1.10\n- mara: ~\n- mara: Null\n- 007\n- choice: [No, {text: null}]"),
                ElementsAre("No", "null", "Mara: 1.10", "Mara: ~", "Mara: Null", "007", "? No | null"));
    EXPECT_THAT(
        transcript("variables: {a: No, b: 007, c: '4', d: 4.0, e: null}\nscenes: {s: ['{a + b + c + e} {d + 1}']}"),
        ElementsAre("No0074null 5", "end"));
}

TEST(Director, NamesIgnoreCaseAndComposition) {
    EXPECT_THAT(
        transcript(
            "SPEAKERS: [Zoë]\nStart: CAFÉ\nScenes:\n  x: [no]\n  cafe\u0301:\n    - ZOE\u0308: hi\n    - Goto: X"),
        ElementsAre("Zoë: hi", "no", "end"));
}

TEST(Director, StopsRunawayStoriesAtTheirStep) {
    const auto failure = [](std::string_view steps) { return error_from([&] { played(steps); }); };
    EXPECT_THAT(failure("- a\n- set: trust = 1 / trust"), StartsWith("tale.yaml:6:12: error: this divides by zero"));
    EXPECT_THAT(failure("- mara: It is {1 / trust}."), StartsWith("tale.yaml:5:13: error: this divides by zero"));
    EXPECT_THAT(failure("- goto: start"), HasSubstr("without showing anything"));
    EXPECT_THAT(failure("- call: start"), HasSubstr("limit of 1000"));
    EXPECT_THAT(failure("- set: name += name\n- goto: start"), HasSubstr("a text grew past the limit"));
    EXPECT_THAT(failure("- set: trust = trust * 10 + 1\n- goto: start"), HasSubstr("a number grew past the limit"));
}

TEST(Director, ACopyOfTheStateReplaysAlike) {
    const Story story = load_clean(story_with("- one\n- set: trust = random(1, 1000)\n- It is {trust}.")).story;
    StoryState saved;
    Director(story, saved).begin(story.start, fresh_memory(story.scope, 5));
    StoryState first = saved;
    StoryState second = saved;
    Director(story, first).apply(decision::Proceed{});
    Director(story, second).apply(decision::Proceed{});
    EXPECT_EQ(first, second);
    EXPECT_NE(first, saved);
}

std::vector<std::uint64_t> line_ids(std::string_view steps) {
    const Story story = load_clean(story_with(steps)).story;
    std::vector<std::uint64_t> ids;
    for (const Landmark& line : story.scenes[0].landmarks) ids.push_back(line.id);
    return ids;
}

TEST(Identity, BelongsToALineAndNotToItsPlace) {
    const auto before = line_ids("- Yes.\n- mara: Yes.\n- Yes.\n- {say: Old words, id: named}");
    const auto after = line_ids("- New\n- MARA: '*Yes.*'\n- Yes.\n- {say: New words, id: named}\n- Yes.");
    EXPECT_EQ(std::set(before.begin(), before.end()).size(), 4);
    EXPECT_THAT(before, ElementsAre(after[2], after[1], after[4], after[3]));
}

}  // namespace
}  // namespace katari
