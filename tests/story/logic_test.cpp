#include "story/director.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

Strings lines_of(const std::string& markup, int times, const std::string& header = "") {
    Strings told =
        transcript(header + story_with(fmt::format("- '{}'\n- set: trust += 1\n- {{goto: start, if: trust < {}}}",
                                                   markup, times)));
    told.pop_back();
    return told;
}

TEST(Variations, CycleAndSequenceTakeTurns) {
    EXPECT_THAT(lines_of("[cycle]a[or]*b*[or][/cycle][sequence]1[or]2[/sequence]", 4),
                ElementsAre("a1", "b2", "2", "a2"));
}

TEST(Variations, ShuffleUsesEachOnceARoundAndNeverRepeats) {
    const Strings told = lines_of("[shuffle]a[or]b[or]c[or]d[/shuffle]", 200);
    EXPECT_EQ(std::ranges::adjacent_find(told), told.end());
    std::set<Strings> orders;
    for (auto round = told.begin(); round != told.end(); round += 4) {
        EXPECT_THAT(Strings(round, round + 4), testing::UnorderedElementsAre("a", "b", "c", "d"));
        orders.emplace(round, round + 4);
    }
    EXPECT_GT(orders.size(), 10);
}

TEST(Plurals, FollowTheBaseLanguagesRules) {
    const std::string forms = "[plural trust][case 0]0[case one]one[case few]few[case many]many[else]other[/plural]";
    EXPECT_THAT(lines_of(forms, 6, "language: en-NZ\n"), ElementsAre("0", "one", "other", "other", "other", "other"));
    EXPECT_THAT(lines_of(forms, 6, "language: pl-PL\n"), ElementsAre("0", "one", "few", "few", "few", "many"));
    EXPECT_THAT(lines_of("{trust + 21}[ordinal trust + 21][case one]st[case two]nd[else]th[/ordinal]", 2),
                ElementsAre("21st", "22nd"));
    EXPECT_THAT(lines_of("[gender name][case rin]she[else]they[/gender]", 1), ElementsAre("she"));
}

TEST(Values, AppearInNamesAndOptions) {
    EXPECT_THAT(
        transcript(
            "variables: {name: '*Rin*'}\nspeakers: {me: '{name}'}\nscenes: {a: [{me: Hi}, {choice: ['I am {name}']}]}"),
        ElementsAre("*Rin*: Hi", "? I am *Rin*"));
}

struct Directed {
    explicit Directed(std::string_view steps) : story(load_clean(story_with(steps)).story) {
        director.begin(story.start, fresh_memory(story.scope, 1));
    }

    std::string line() const { return state.line.value().plain(); }

    Story story;
    StoryState state;
    Director director{story, state};
};

TEST(Ask, TakesTextOrANumberAndKeepsTheValueForNothing) {
    Directed play("- ask: name\n- ask: trust\n- ask: name\n- '{name} {trust + 1}'");
    EXPECT_FALSE(play.director.apply(decision::Answer{"a\x1B"}));
    EXPECT_FALSE(play.director.apply(decision::Answer{repeated("a", 101)}));
    EXPECT_TRUE(play.director.apply(decision::Answer{" %小林% "}));
    EXPECT_FALSE(play.director.apply(decision::Answer{"four"}));
    EXPECT_TRUE(play.director.apply(decision::Answer{"４２"}));
    EXPECT_TRUE(play.director.apply(decision::Answer{""}));
    EXPECT_EQ(play.line(), "%小林% 43");
}

TEST(Timeout, TakesTheDefaultIfItIsOnOfferAndOtherwiseNothing) {
    for (const auto& [condition, outcome] : {std::pair{"not paid", "took"}, {"paid", "after"}}) {
        Directed play(fmt::format(
            "- {{choice: [a, {{text: b, id: b, if: {}, then: [took]}}], timeout: 3, default: b}}\n- after", condition));
        play.director.apply(decision::TimeOut{});
        EXPECT_EQ(play.line(), outcome);
    }
}

TEST(Interruptions, BranchOrLetTheLineBeHeardOut) {
    const char* steps = "- mara: Listen\n  interrupt: [{text: No, once: true, then: [rude]}]\n- calm\n- goto: start";
    Directed play(steps);
    ASSERT_EQ(play.state.options.size(), 1);
    play.director.apply(decision::Proceed{});
    EXPECT_EQ(play.line(), "calm");
    play.director.apply(decision::Proceed{});
    play.director.apply(decision::Pick{0});
    EXPECT_EQ(play.line(), "rude");
    play.director.apply(decision::Proceed{});
    play.director.apply(decision::Proceed{});
    EXPECT_THAT(play.state.options, IsEmpty());
    play.director.apply(decision::Proceed{});
    EXPECT_EQ(play.line(), "calm");
}

TEST(Pages, KeepEarlierLinesUntilTheyAreCleared) {
    Directed play("- layout: page\n- One.\n- mara: Two.\n- layout: page\n- Three.");
    play.director.apply(decision::Proceed{});
    EXPECT_EQ(play.state.line->text.text, "One.\n\nMara\u2002Two.");
    EXPECT_EQ(play.line(), "Two.");
    play.director.apply(decision::Proceed{});
    EXPECT_EQ(play.state.line->text.text, "Three.");
}

TEST(StageDirections, AreCheckedAtLoad) {
    EXPECT_THAT(
        places_and_codes(
            load_text(
                story_with("- show: marra\n- show: mara\n- mara: a[face sad]\n- {background: '#000', with: melt}\n- "
                           "wait: soon\n"
                           "- camera: pan\n- ask: paid\n- {choice: [a], timeout: 1, default: b}\n- music: gone.ogg"))
                .diagnostics),
        ElementsAre("5:13 unknown-speaker", "6:13 unknown-face", "7:14 unknown-face", "8:34 wrong-value",
                    "9:13 wrong-value", "10:15 missing-key", "11:12 wrong-type", "12:42 unknown-option",
                    "13:14 missing-file"));
}

TEST(StageDirections, ASpeakerWinsOverAWordAddedLater) {
    EXPECT_THAT(transcript("speakers: [Weather, Card]\nscenes: {a: [{weather: Wet, if: true}, {card: Hello}]}"),
                ElementsAre("Weather: Wet", "Card: Hello", "end"));
}

}  // namespace
}  // namespace katari
