// Lines, options and questions that only look like those of the player's route are not taken for them.
#include "reader.hpp"

namespace katari {
namespace {

std::string yes_or_no(const char* question, const char* on_yes) {
    return fmt::format(
        "variables: {{guild: false, traitor: false}}\nscenes: {{a: [Inn, {}, choice: [{{text: 'Yes', then: [{}]}}, "
        "'No'], "
        "Dusk, Saved]}}",
        question, on_yes);
}

TEST(LookAlike, ChoiceWithAnotherQuestionAndOtherConsequencesIsAskedAgain) {
    for (const std::size_t pick : {1, 2}) {
        for (const char* on_yes : {"set: traitor = true", "set: traitor = true, You stab him"}) {
            Reader reader(yes_or_no("Join the guild", "set: guild = true"));
            reader.read_to("Saved", {pick}).patch(yes_or_no("Betray the king", on_yes));
            EXPECT_EQ(reader.nearness, Nearness::set_back);
            EXPECT_EQ(reader.showing(), "Inn");
            EXPECT_EQ(reader.value("traitor"), "false");
        }
    }
}

TEST(LookAlike, ChoiceThatKeepsItsQuestionOrItsConsequencesKeepsItsPick) {
    for (const std::size_t pick : {1, 2}) {
        for (const std::string& patched : {yes_or_no("Will you be one of us", "set: guild = true, Cheers"),
                                           yes_or_no("Join the guild", "You sign")}) {
            Reader reader(yes_or_no("Join the guild", "set: guild = true"));
            EXPECT_EQ(reader.read_to("Saved", {pick}).patch(patched).showing(), "Saved");
        }
    }
}

/// Whether a player who picked the option `before` is still past it once it has become `after`.
bool keeps_pick(const char* before, const char* after) {
    const auto story = [](const char* option) {
        return fmt::format("variables: {{murder: false}}\nscenes: {{a: [Cell, choice: [{}, Leave], River, Saved]}}",
                           option);
    };
    Reader reader(story(before));
    reader.read_to("Saved").patch(story(after));
    EXPECT_EQ(reader.history.now().moment, reader.nearness == Nearness::set_back ? Moment::choice : Moment::line);
    return reader.nearness == Nearness::same_place;
}

TEST(LookAlike, OptionWithAnotherIdIsAnother) {
    EXPECT_FALSE(keeps_pick("{text: Walk away, id: walk}", "{text: Kill the thief, id: kill}"));
    EXPECT_FALSE(keeps_pick("{text: Do it, id: walk}", "{text: Do it, id: kill}"));
    EXPECT_FALSE(keeps_pick("Walk away", "{text: Kill the thief, id: kill}"));
    EXPECT_TRUE(keeps_pick("Walk away", "{text: Walk away, id: walk}"));
    EXPECT_TRUE(keeps_pick("{text: Walk away, id: walk}", "{text: Go, id: walk, then: [You go]}"));
}

TEST(LookAlike, OptionThatDoesSomethingElseIsNoTypo) {
    const char* const kiss = "{text: Kiss the prisoner, then: [He blushes]}";
    EXPECT_FALSE(keeps_pick(kiss, "{text: Kill the prisoner, then: [He dies, set: murder = true]}"));
    EXPECT_FALSE(keeps_pick("Kiss the prisoner", "{text: Kill the prisoner, then: [set: murder = true]}"));
    EXPECT_TRUE(keeps_pick("{text: Kiss the prisonner, then: [He blushes]}", kiss));
    EXPECT_TRUE(keeps_pick(kiss, "{text: Kiss the prisoner!, then: [He goes red]}"));
}

TEST(LookAlike, LineInAnotherBranchIsNotTheSavedOne) {
    const auto story = [](int needed, const char* hers, const char* his) {
        return fmt::format(
            "speakers: [mara, ben]\nvariables: {{love: 1}}\nscenes: {{a: [Spring, {{if: love >= {}, then: [{}], else: "
            "[{}]}}, Years pass]}}",
            needed, hers, his);
    };
    const char* const hers = "mara: I have always trusted you";
    for (const std::string& patched : {story(2, hers, "mara: I have never trusted you"),
                                       story(2, "mara: Thank you", "ben: I have never trusted you")}) {
        Reader reader(story(1, hers, "Nothing"));
        EXPECT_NE(reader.read_to("I have always trusted you").patch(patched).nearness, Nearness::same_place) << patched;
    }
}

TEST(LookAlike, LineIsTheSavedOneOnlyWhereThatStood) {
    const auto nearness_in = [](const char* steps) {
        Reader reader("scenes: {a: [One, Two, I have always trusted you, Three, Four]}");
        return reader.read_to("I have always trusted you").patch(fmt::format("scenes: {{a: [{}]}}", steps)).nearness;
    };
    EXPECT_EQ(nearness_in("One, Two, New, I have long trusted you, Three, Four"), Nearness::same_place);
    EXPECT_EQ(nearness_in("One, Second, I have long trusted you, Third, Four"), Nearness::same_place);
    EXPECT_EQ(nearness_in("One, Two, Three, Four, I have never trusted you"), Nearness::nearby);
}

TEST(LookAlike, QuestionsThatAreRenamedAndReorderedKeepTheirOwnAnswersOrAskAgain) {
    const auto patched = [](const char* before, const char* after) {
        Reader reader(fmt::format("variables: {{name: a, cat: b}}\nscenes: {{a: [Start, {}, Hello, Saved]}}", before));
        reader.answers = {"Zoe", "Felix"};
        reader.read_to("Saved").patch(
            fmt::format("variables: {{hero: a, pet: b}}\nscenes: {{a: [Start, {}, Hello, Saved]}}", after));
        return fmt::format("{} {} {}", reader.value("hero"), reader.value("pet"),
                           reader.nearness == Nearness::set_back);
    };
    const char* const asked = "Who, ask: name, Your cat, ask: cat";
    EXPECT_EQ(patched(asked, "Who, ask: hero, Your cat, ask: pet"), "Zoe Felix false");
    EXPECT_EQ(patched(asked, "Name your cat, ask: pet, Name yourself, ask: hero"), "a b true");
    EXPECT_THAT(patched(asked, "Your cat, ask: pet, Who, ask: hero"),
                testing::AnyOf("Zoe Felix false", "a b true", "a Felix true"));
    EXPECT_EQ(patched("ask: name, ask: cat", "ask: pet, ask: hero"), "a b true");
}

/// A reader whose journal begins at the line after "Before".
Reader from_checkpoint(const char* steps) {
    Reader reader(fmt::format("variables: {{gold: 0}}\nscenes: {{a: [set: gold += 7, Before, {}]}}", steps));
    const StoryState state = reader.read_to("Chapter two").history.now();
    reader.history = {};
    reader.history.record(state, checkpoint_entries(reader.story, state));
    return reader;
}

TEST(Checkpoint, PassesNoChoiceOrAssignmentToReachALineThatItKnows) {
    const auto story = [](const char* steps) {
        return fmt::format("variables: {{gold: 0}}\nscenes: {{a: [set: gold += 7, Before, {}]}}", steps);
    };
    const Reader at_choice = from_checkpoint("Chapter two, choice: [Left, Right], More");
    EXPECT_EQ(Reader(at_choice).patch(story("Chapter 2 begins, choice: [Left, Right], More")).showing(),
              "Chapter 2 begins");
    EXPECT_EQ(Reader(at_choice).patch(story("choice: [Left, Right], More")).showing(), "? Left | Right");

    const Reader at_set = from_checkpoint("Chapter two, set: gold += 1, More");
    for (const char* steps : {"Chapter 2 begins, set: gold += 1, More", "set: gold += 1, More"})
        EXPECT_EQ(Reader(at_set).patch(story(steps)).read_to("More").value("gold"), "8") << steps;
}

}  // namespace
}  // namespace katari
