#include "support/process.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

const std::string ticket = story_with(R"(- mara: 'Take the #4FD8FFFFblue# ticket, {name}.[event offer]'
- choice:
    - {text: Take it, then: [{set: trust += 1}]}
    - Walk away
- Doors closing.)");

Outcome run_ticket(const Strings& options) {
    const Folder folder;
    Strings arguments{"run", folder.write("a.yaml", ticket)};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return run_katari(arguments);
}

TEST(Run, LoadsWhereItSavedAndGivesThatLineOrChoiceAgain) {
    const Folder folder;
    const std::string save = folder / "a.save";
    ASSERT_EQ(run_ticket({"--set", "name=Sam", "--lines", "1", "--save", save}).status, 0);
    const std::vector<Json> from_line = run_ticket({"--load", save, "--save", save, "--json"}).objects();
    ASSERT_EQ(from_line.size(), 2);
    EXPECT_EQ(from_line[0]["text"], "Take the blue ticket, Sam.");

    const std::vector<Json> from_choice = run_ticket({"--load", save, "--choose", "1", "--json"}).objects();
    EXPECT_EQ(from_choice.front()["event"], "choice");
    EXPECT_EQ(from_choice.back()["variables"]["trust"], 1);
}

TEST(Run, NeitherLoadsNorReplacesAFileThatIsNoSave) {
    const Folder folder;
    const std::string notes = folder.write("notes.txt", "mine");
    for (const char* option : {"--load", "--save"}) {
        const Outcome outcome = run_ticket({option, notes});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.log, HasSubstr("notes.txt is damaged, or is not a save file"));
        EXPECT_EQ(folder.read("notes.txt"), "mine");
    }
    folder.write("my.bak", "mine");
    EXPECT_THAT(run_ticket({"--save", folder / "my"}).log, HasSubstr("my.bak is damaged, or is not a save file"));
}

TEST(Run, PrintsOneObjectALine) {
    const Outcome outcome = run_ticket({"--choose", "1", "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.log, "");
    EXPECT_EQ(outcome.output, R"({"event":"line","scene":"start","speaker":"Mara","text":"Take the blue ticket, Rin."}
{"event":"event","name":"offer"}
{"event":"choice","options":["Take it","Walk away"],"picked":1}
{"event":"line","scene":"start","speaker":null,"text":"Doors closing."}
{"event":"end","ending":null,"variables":{"trust":1,"name":"Rin","paid":false}}
)");
}

TEST(Run, PrintsPlainTextDownAPipe) {
    EXPECT_EQ(run_ticket({"--choose", "2", "--set", "NAME=*Al*\x1B"}).output,
              "Mara: Take the blue ticket, *Al*␛.\n  1. Take it\n> 2. Walk away\nDoors closing.\nThe End\n");
}

TEST(Run, StopsWithSuccessAfterSomeLinesOrAtAChoiceWithNoPick) {
    const Outcome at_choice = run_ticket({"--json"});
    EXPECT_EQ(at_choice.status, 0);
    EXPECT_EQ(at_choice.objects().back()["picked"], nullptr);
    EXPECT_EQ(run_ticket({"--lines", "1", "--choose", "1"}).output, "Mara: Take the blue ticket, Rin.\n");
}

TEST(Run, AsksAtATerminal) {
    const Folder folder;
    const std::string command = fmt::format("'{}' run '{}'", katari_program(), folder.write("a.yaml", ticket).string());
    const Outcome outcome =
        Process({"sh", "-c", R"(printf '\n9\n2\n\n' | script -qec "$0" /dev/null)", command}, {{"NO_COLOR", ""}})
            .finish();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::AllOf(HasSubstr("38;2;79;216;255mblue"),
                                               HasSubstr("Choose 1 to 2: Choose 1 to 2"), HasSubstr("The End")));
}

TEST(Run, AWrongCallExitsWithTwo) {
    const std::vector<Strings> calls{
        {"--choose", "3"},   {"--choose", "0"},  {"--choose", "a"}, {"--scene", "strat"},   {"--set", "trust=lots"},
        {"--set", "nope=1"}, {"--set", "trust"}, {"--lines", "-1"}, {"--lang", "english!"}, {"--bogus"}};
    for (const Strings& call : calls) {
        const Outcome outcome = run_ticket(call);
        EXPECT_EQ(outcome.status, 2) << call[0];
        EXPECT_NE(outcome.log, "") << call[0];
    }
    EXPECT_EQ(run_katari({}).status, 2);
    EXPECT_EQ(run_katari({"play", "--setting", "text_speed=fast"}).status, 2);
}

TEST(Run, AFaultyStoryNeverStarts) {
    const Folder folder;
    const auto story = folder.write("a.yaml", story_with("- Fine.\n- marra: Not."));
    for (const char* command : {"run", "play"}) {
        const Outcome outcome = run_katari({command, story});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.log, StartsWith("a.yaml:6:7: error: "));
    }
    EXPECT_EQ(run_katari({"run", folder / "missing.yaml"}).status, 1);
}

TEST(Run, AFaultDuringPlayShowsItsLine) {
    const Folder folder;
    const Outcome outcome =
        run_katari({"run", folder.write("a.yaml", story_with("- Fine.\n- set: trust = 1 / trust"))});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.output, "Fine.\n");
    EXPECT_THAT(outcome.log, HasSubstr("- set: trust = 1 / trust\n               ^"));
}

TEST(Commands, EachHasHelpAndPlaySaysWhenThereIsNoDisplay) {
    for (const char* command : {"play", "run", "preview", "check"}) {
        const Outcome outcome = run_katari({command, "--help"});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.output, HasSubstr(fmt::format("katari {} [OPTIONS]", command)));
    }
    const Outcome outcome = run_katari({"play"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.log, HasSubstr("no display"));
}

}  // namespace
}  // namespace katari
