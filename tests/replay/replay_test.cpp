#include <fmt/format.h>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "reader.hpp"
#include "support/stories.hpp"

namespace katari {
namespace {

TEST(Replay, LeavesASceneWhoseCallWasRemoved) {
    const std::string side = ", side: [Side one, Side two]}";
    Reader reader("scenes: {a: [Before, call: side, After]" + side);
    reader.read_to("Side one").patch("scenes: {a: [Before, After]" + side);
    EXPECT_EQ(reader.showing(), "After");
    EXPECT_EQ(reader.nearness, Nearness::nearby);
    EXPECT_TRUE(reader.history.now().calls.empty());
}

TEST(Replay, ReturnsFromASceneThatTheSavedLineWasMovedInto) {
    Reader reader("scenes: {a: [Late, I dream, Boats, Chapter two, end: Good]}");
    reader.read_to("I dream").patch(
        "scenes: {a: [Late, call: dream, Chapter two, end: Good], dream: [I dream, Boats]}");
    EXPECT_EQ(reader.showing(), "I dream");
    EXPECT_EQ(reader.read_to("").showing(), "end Good");
}

TEST(Replay, StaysInItsOwnVisitWhenAnEarlierCallIsAdded) {
    const std::string sleep = ", sleep: [I lie down, choice: [Dream, Lie awake], Morning]}";
    Reader reader("scenes: {a: [Monday, Tuesday, call: sleep, Wednesday]" + sleep);
    reader.read_to("Morning").patch("scenes: {a: [Monday, call: sleep, Tuesday, call: sleep, Wednesday]" + sleep);
    EXPECT_EQ(reader.nearness, Nearness::set_back);
    EXPECT_EQ(reader.showing(), "Monday");
}

TEST(Replay, NeverTakesAnotherDaysMenuForThisOne) {
    const auto story = [](const char* first) {
        return fmt::format(
            "scenes: {{day1: [Morning, choice: [{}], Monday ends, goto: day9], day9: [Morning, choice: [Go, Stay], "
            "Fire, Ash]}}",
            first);
    };
    Reader at_menu(story("Go, Stay"));
    at_menu.read_to("? Go | Stay").patch(story("Go, Stay, Call"));
    EXPECT_EQ(at_menu.scene(), "day1");
    EXPECT_EQ(at_menu.nearness, Nearness::same_place);

    Reader later(story("Go, Stay"));
    later.read_to("Fire", {1, 2}).patch(story("Stay, Call"));
    EXPECT_EQ(later.scene(), "day1");
    EXPECT_EQ(later.showing(), "? Stay | Call");
    EXPECT_EQ(later.nearness, Nearness::set_back);
}

TEST(Replay, PassesOverNoNewChoiceOrQuestion) {
    for (const char* added : {"choice: [Yes, No]", "ask: name"}) {
        Reader reader("variables: {name: a, n: 0}\nscenes: {a: [One, Two, choice: [Yes, No], set: n = 1, Three]}");
        reader.read_to("Three").patch(fmt::format(
            "variables: {{name: a, n: 0}}\nscenes: {{a: [One, {}, Two, choice: [Yes, No], set: n = 1, Three]}}",
            added));
        EXPECT_EQ(reader.nearness, Nearness::set_back);
        EXPECT_EQ(reader.history.size(), 2);
        EXPECT_EQ(reader.value("n"), "0");
    }
}

TEST(Replay, EntersNoOtherRouteForALookAlikeLine) {
    const std::string routes = "]], left: [Dust, Sand, Yes., Sun], right: [Snow, Ice, Wind, Yes., Moon]}";
    Reader reader("scenes: {a: [Fork, goto: left" + routes.substr(1));
    reader.read_to("Yes.").patch("scenes: {a: [Fork, goto: right" + routes.substr(1));
    EXPECT_EQ(reader.showing(), "Fork");
    EXPECT_EQ(reader.nearness, Nearness::set_back);
}

TEST(Replay, RunsTheStepsAfterADeletedLine) {
    const auto story = [](const char* filler) {
        return fmt::format(
            "variables: {{key: false}}\nscenes: {{a: [Hall, {}set: key = true, background: '#102030', Key, {{end: "
            "Escaped, if: key}}]}}",
            filler);
    };
    Reader reader(story("Filler, "));
    reader.read_to("Filler").patch(story(""));
    EXPECT_EQ(reader.history.now().scenery.backdrop.color, parse_color("#102030"));
    EXPECT_EQ(reader.read_to("").showing(), "end Escaped");
}

TEST(Replay, RunsEachAssignmentOnceWhereverItIsMoved) {
    const auto story = [](const char* steps) {
        return fmt::format("variables: {{gold: 100}}\nscenes: {{a: [{}, Road]}}", steps);
    };
    for (const char* before : {"Shop, set: gold -= 60, Saved, Out", "Shop, Saved, set: gold -= 60, Out"}) {
        for (const char* after : {"Shop, set: gold -= 60, Saved, Out", "Shop, Saved, set: gold -= 60, Out",
                                  "Shop, set: gold -= 60, New, Words", "New, set: gold -= 60, Out",
                                  "Saved, Shop, Out, set: gold -= 60", "set: gold -= 60"}) {
            Reader reader(story(before));
            EXPECT_EQ(reader.read_to("Saved").patch(story(after)).read_to("Road").value("gold"), "40")
                << before << " to " << after;
        }
    }
}

TEST(Replay, KeepsEarnedValuesAndTheRouteThatTheyGave) {
    const auto story = [](int pay) {
        return fmt::format(
            "variables: {{gold: 0}}\nscenes: {{a: [Work, set: gold += {}, {{goto: poor, if: gold < 9}}, Rich, Saved], "
            "poor: [Poor]}}",
            pay);
    };
    Reader reader(story(10));
    reader.read_to("Saved").patch(story(5)).patch(story(6));
    EXPECT_EQ(reader.showing(), "Saved");
    EXPECT_EQ(reader.value("gold"), "10");
}

TEST(Replay, KeepsWhatChanceGave) {
    const auto story = [](const char* name, const char* added) {
        return fmt::format(
            "variables: {{{0}: 0}}\nscenes: {{a: [One, {1}set: '{0} = random(1, 1000000)', Two, {1}"
            "{{if: 'random(1, 2) == 1', then: [weather: rain], else: [weather: snow]}}, Saved]}}",
            name, added);
    };
    Reader reader(story("roll", ""));
    const std::string roll = reader.read_to("Saved").value("roll");
    const Weather weather = reader.history.now().scenery.weather;
    for (const char* added : {"More, ", "More, Still more, ", "A, B, C, "}) {
        EXPECT_EQ(reader.patch(story("dice", added)).value("dice"), roll);
        EXPECT_TRUE(reader.history.now().scenery.weather == weather);
    }
}

TEST(Replay, GivesNewAndRenamedVariablesWhatTheRouteGives) {
    Reader reader("variables: {love: 0, who: a}\nscenes: {a: [ask: who, set: love = 9, One, Saved]}");
    reader.read_to("Saved").patch(
        "variables: {heart: 0, name: a, met: false}\nscenes: {a: [ask: name, set: heart = 9, One, set: met = true, "
        "Saved]}");
    EXPECT_EQ(reader.value("heart"), "9");
    EXPECT_EQ(reader.value("name"), "Zoe");
    EXPECT_EQ(reader.value("met"), "true");
}

TEST(Replay, SpendsNoOtherOnceOption) {
    const auto story = [](const char* first, const char* second) {
        return fmt::format(
            "scenes: {{a: [Ask, choice: [{{text: Ask about the {}, once: true, goto: a}}, {{text: Ask about the {}, "
            "once: true, goto: a}}, Leave]]}}",
            first, second);
    };
    Reader reader(story("weather", "town"));
    reader.read_to("Ask", {1})
        .patch(story("murder", "town"))
        .read_to("? Ask about the murder | Ask about the town | Leave");
    EXPECT_EQ(reader.history.now().moment, Moment::choice);
}

TEST(Replay, KnowsARewordedOptionByWhatFollowsItAndNotByItsLooks) {
    const auto story = [](const char* option, const char* result) {
        return fmt::format("scenes: {{a: [Caught, choice: [{{text: {}, then: [{}]}}, Walk on], Saved]}}", option,
                           result);
    };
    EXPECT_EQ(
        Reader(story("Spare the thief", "He runs")).read_to("Saved").patch(story("Let him go", "He runs")).showing(),
        "Saved");
    EXPECT_EQ(Reader(story("Spare the thief", "He runs"))
                  .read_to("Saved")
                  .patch(story("Spear the thief", "He falls"))
                  .showing(),
              "? Spear the thief | Walk on");
}

TEST(Replay, FollowsPassagesThatHaveChangedPlaces) {
    const std::string days =
        ", x: [X1, X2, choice: [Tea, {text: Coffee, id: coffee}], X3], y: [Y1, Y2, Y3, choice: [Bus, Walk], Y4]}";
    Reader reader("scenes: {a: [Start, call: x, Noon, call: y, Night, Saved]" + days);
    reader.read_to("Saved", {2, 1}).patch("scenes: {a: [Start, call: y, Noon, call: x, Night, Saved]" + days);
    EXPECT_EQ(reader.showing(), "Saved");
    EXPECT_TRUE(reader.history.now().memory.picked[0]);
}

TEST(Replay, FollowsInterruptionsAndAnIdThroughARewriteAndAMove) {
    const std::string start = "scenes: {a: [{say: Speech, interrupt: [{text: Stop, goto: b}]}, Heard], b: [One, ";
    Reader reader(start + "{say: Saved, id: here}, Two]}");
    EXPECT_EQ(reader.read_to("Saved").patch(start + "Two, {say: All new, id: here}]}").showing(), "All new");
    EXPECT_EQ(reader.nearness, Nearness::same_place);
}

TEST(Replay, GoesOnFromACheckpointOnceTheJournalIsFull) {
    const auto story = [](const char* added) {
        return fmt::format(
            "variables: {{n: 0, text: ''}}\nscenes: {{a: [call: b, Done], b: [Turn, {}set: n += 1, set: 'text = "
            "\"{}\"', {{goto: b, if: n < 400}}, Saved]}}",
            added, repeated("x", 30'000));
    };
    Reader reader(story(""));
    EXPECT_LT(reader.read_to("Saved").save().size(), limits::journal_bytes * 5 / 4);
    EXPECT_EQ(reader.patch(story("Again, ")).showing(), "Saved");
    EXPECT_EQ(reader.value("n"), "400");
    EXPECT_EQ(reader.read_to("Done").showing(), "Done");
}

TEST(Save, GrowsOnlyWithWhatChanges) {
    const Folder folder;
    std::string steps;
    for (int figure = 0; figure < 300; ++figure) {
        folder.write(fmt::format("{}.svg", figure), "");
        steps += fmt::format("- show: {0}.svg\n- set: trust += 1\n- 'Line {0} [cycle]a[or]b[/cycle]'\n", figure);
    }
    const Story story = load_story(folder.write("story.yaml", story_with(steps))).story;
    StoryState state;
    JournalEntries entries;
    History history;
    Director director(story, state, Pace::hurried, &entries);
    for (director.begin(story.start, fresh_memory(story.scope, 0)); state.moment == Moment::line;
         director.apply(decision::Proceed{}))
        history.record(state, std::exchange(entries, {}));
    EXPECT_EQ(history.now().scenery.figures.size(), 300);
    EXPECT_EQ(&history[0].scenery.figures[0], &history.now().scenery.figures[0]);
    EXPECT_EQ(&history[0].memory.visits[0], &history.now().memory.visits[0]);
    EXPECT_LT(SaveWriter(story).write(history, 0).size(), 300 * 350);
}

TEST(Save, IsNeverWrittenIfItCouldNotBeRead) {
    Reader reader("scenes: {a: [One]}");
    StoryState state = reader.history.now();
    state.calls.push_back({state.place});
    reader.history.amend(state);
    EXPECT_THROW(reader.save(), Error);
    state.calls = {};
    state.scenery.camera.zoom = 9;
    reader.history.amend(state);
    EXPECT_THROW(reader.save(), Error);
}

/// Each of these was written by the release that had format 1.
Reader migrated(const std::string& name, const std::string& story) {
    return {load_story(source_path("tests/store/story-1/" + story)), read_file(source_path("tests/store/" + name))};
}

TEST(Format1, WithACallerThatIsNoCallLoadsAndSavesAgain) {
    Reader reader = migrated("format-1-bad-caller.save", "call-removed.yaml");
    EXPECT_EQ(reader.showing(), "The ferry is in.");
    EXPECT_EQ(reader.patch("scenes: {pier: [The ferry is in., We board.]}").read_to("We board.").showing(),
              "We board.");
}

TEST(Format1, OfALongRouteKeepsAllItsStateThroughLaterPatches) {
    std::string yaml = read_file(source_path("tests/store/story-1/long.yaml"));
    yaml.erase(0, yaml.find("variables:"));
    Reader reader = migrated("format-1-long.save", "long.yaml");
    for (int patches = 0; patches < 3; ++patches) {
        EXPECT_EQ(reader.showing(), "Lap 640.");
        EXPECT_EQ(reader.history.size(), History::depth);
        EXPECT_EQ(reader.value("side"), "north");
        EXPECT_EQ(reader.history.now().scenery.weather.kind, Weather::Kind::snow);
        reader.patch(yaml.insert(yaml.find("    - set: laps"), fmt::format("    - New line {}.\n", patches)));
    }
    EXPECT_EQ(reader.read_to("? Pack up").read_to("").showing(), "end Home by north");
}

TEST(Format2, AlwaysLoads) {
    for (const char* story : {"story.yaml", "patched.yaml"}) {
        const Reader reader = migrated("format-2.save", story);
        EXPECT_EQ(reader.showing(), "Rin, you have 2 tickets.");
        EXPECT_EQ(reader.nearness, Nearness::same_place);
        EXPECT_EQ(reader.history.now().calls.size(), 1);
    }
}

}  // namespace
}  // namespace katari
