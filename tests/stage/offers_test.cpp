#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

const std::string interruptible = story_with(
    "- first\n- mara: A speech that goes on and on.[pause 3] Done.[event said]\n  interrupt: [{text: Stop, then: "
    "[rude]}]\n- calm");
const std::string timed = story_with("- {choice: [{text: a, then: [took a]}], timeout: 2}\n- silence");

void reach_the_speech(Rehearsal& play) {
    while (play.lines().size() < 2) play.tap("Return");
    play.take_log();
}

TEST(Interrupting, ShattersTheUnfinishedLineAndBranches) {
    Rehearsal play(interruptible);
    reach_the_speech(play);
    play.wait(0.3);
    play.tap("1");
    play.wait(0.1);
    const std::size_t pieces = play.list.size();
    EXPECT_GT(std::ranges::count_if(play.list, [](const Quad& quad) { return quad.angle != 0; }), 30);
    play.wait(0.3);
    EXPECT_LE(play.list.size(), pieces);
    play.wait(0.25);
    EXPECT_THAT(play.take_log(), ElementsAre("pick", "event said", "line rude"));
}

TEST(Interrupting, IsOverOnceTheSpeakerHasBeenHeardOut) {
    Rehearsal play(interruptible);
    reach_the_speech(play);
    play.wait(5);
    play.tap("1");
    play.tap("Return");
    EXPECT_EQ(play.lines().back(), "calm");
}

TEST(Interrupting, HasItsFullTimeWithInstantTextAndAllTimeWithTimersOff) {
    for (const auto& [preferences, seconds] : {std::pair{instant_text, 3.5}, {Preferences{.timers = false}, 60}}) {
        Rehearsal play(interruptible, preferences);
        reach_the_speech(play);
        play.tap("A");
        play.wait(seconds, 5);
        play.tap("1");
        play.wait(0.7);
        EXPECT_EQ(play.lines().back(), "rude");
    }
}

TEST(Interrupting, IsNeverTakenOrLostBySkippingOrTapping) {
    for (const char* key : {"Tab", "N", "Left Ctrl", "Return"}) {
        Rehearsal play(interruptible, {.skip = SkipPolicy::all});
        for (int presses = 0; presses < 15; ++presses) play.hold(key), play.wait(0.08);
        EXPECT_TRUE(play.stage.playthrough().is_offering()) << key;
        EXPECT_EQ(play.lines().size(), 2) << key;
    }
}

TEST(Timeout, RunsOutUnlessTimersAreOffWhenSilenceIsAnOption) {
    Rehearsal play(timed, {.skip = SkipPolicy::all});
    play.tap("Tab");
    play.wait(1.95);
    EXPECT_THAT(play.lines(), IsEmpty());
    play.wait(0.1);
    EXPECT_THAT(play.lines(), ElementsAre("silence"));

    Rehearsal patient(timed, {.timers = false});
    patient.wait(60, 1);
    EXPECT_THAT(patient.lines(), IsEmpty());
    patient.tap("2");
    EXPECT_THAT(patient.lines(), ElementsAre("silence"));
}

TEST(Asking, TakesComposedTextAndIgnoresTheKeysThatPlay) {
    Rehearsal play(story_with("- ask: name\n- Hello, {name}."));
    play.tap("Return");
    play.tap("A");
    play.stage.type({" 林👩‍👧"}, play.now);
    play.tap("Backspace");
    play.stage.type({"yu", true}, play.now);
    play.wait(1);
    play.tap("Return");
    EXPECT_THAT(play.take_log(), ElementsAre("ask"));
    play.stage.type({"雨*"}, play.now);
    play.tap("Return");
    EXPECT_THAT(play.lines(), ElementsAre("Hello, 林雨*."));
}

TEST(Asking, TheCaretMovesAndErasesAsInAnyField) {
    Rehearsal play(story_with("- Before.\n- ask: name\n- '{name}'"), instant_text);
    play.tap("Return");
    play.wait(1);
    const auto press = [&](std::initializer_list<const char*> keys, const char* typed) {
        for (const char* key : keys) play.tap(key);
        play.stage.type({typed}, play.now);
        return play.stage.view().question()->text();
    };
    EXPECT_EQ(press({"Left", "Delete"}, "oe\u0308y"), "oe\u0308y");
    EXPECT_EQ(press({"Home"}, "Z"), "Zoe\u0308y");
    EXPECT_EQ(press({"End", "Left", "Left"}, "-"), "Zo-e\u0308y");
    EXPECT_EQ(press({"Backspace", "Right", "Delete", "Delete", "Right"}, ""), "Zoe\u0308");
    play.tap("Return");
    EXPECT_EQ(play.lines().back(), "Zo\u00EB");
}

}  // namespace
}  // namespace katari
