#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

const std::string into_a_choice =
    story_with("- one\n- two\n- choice:\n    - {text: a, then: [took a]}\n    - {text: b, then: [took b]}");

Vec2 middle_of_option(std::size_t nth) {
    Rehearsal play(into_a_choice, {.skip = SkipPolicy::all});
    play.tap("N");
    return centre(play.stage.view().menu()->bounds(nth));
}

TEST(Choosing, ByDigitByArrowsAndByPointer) {
    const auto outcome = [](const std::function<void(Rehearsal&)>& choose) {
        Rehearsal play(into_a_choice, instant_text);
        play.tap("Return");
        play.tap("Return");
        choose(play);
        return play.lines().back();
    };
    EXPECT_EQ(outcome([](Rehearsal& play) { play.tap("2"); }), "took b");
    EXPECT_EQ(outcome([](Rehearsal& play) { play.tap("Keypad 1"); }), "took a");
    EXPECT_EQ(outcome([](Rehearsal& play) { play.tap("3"); }), "two");
    EXPECT_EQ(outcome([](Rehearsal& play) { play.tap("Down"), play.tap("Return"); }), "took a");
    EXPECT_EQ(outcome([](Rehearsal& play) { play.tap("Up"), play.tap("Return"); }), "took b");
    EXPECT_EQ(outcome([](Rehearsal& play) {
                  play.wait(0.4), play.move_to(middle_of_option(1)), play.click(middle_of_option(1));
              }),
              "took b");
    EXPECT_EQ(outcome([](Rehearsal& play) { play.wait(1), play.click(middle_of_option(0)); }), "took a");
}

TEST(Choosing, TappingOrHoldingAdvanceIntoAChoicePicksNothing) {
    const Vec2 on_option = middle_of_option(0);
    const std::vector<std::function<void(Rehearsal&)>> presses{
        [](Rehearsal& play) { play.tap("Return"); }, [](Rehearsal& play) { play.tap("Space"); },
        [&](Rehearsal& play) {
            play.move_to(on_option + Vec2{static_cast<float>(play.now.count()), 0}), play.click(on_option);
        }};
    for (const double interval : {0.08, 0.6}) {
        for (const auto& press : presses) {
            Rehearsal play(into_a_choice);
            for (int taps = 0; taps < 30; ++taps) press(play), play.wait(interval, 20);
            EXPECT_EQ(play.state().moment, Moment::choice);
        }
    }
    Rehearsal held(into_a_choice, instant_text);
    held.tap("Return");
    held.hold("Return");
    held.move_to(on_option);
    held.wait(1);
    held.send({.key = "Return", .repeat = true});
    EXPECT_EQ(held.state().moment, Moment::choice);
}

TEST(Choosing, ManyOptionsAllFitOnTheStage) {
    Rehearsal play(story_with("- choice: [" + repeated("An option, ", 40) + "]"));
    const ChoiceMenu& menu = *play.stage.view().menu();
    for (std::size_t nth = 0; nth < 40; ++nth) {
        EXPECT_EQ(menu.bounds(nth).intersection({0, 0, 1280, 720}).bottom(), menu.bounds(nth).bottom());
        EXPECT_EQ(menu.option_at(centre(menu.bounds(nth))), nth);
    }
}

TEST(Focus, AltTabDoesNotStartSkipping) {
    Rehearsal play(into_a_choice, {.skip = SkipPolicy::all});
    play.send({.key = "Tab", .alt = true});
    play.keyboard.gain_focus(play.now);
    play.tap("Tab");
    play.wait(1);
    EXPECT_THAT(play.lines(), ElementsAre("one"));
    play.tap("Tab");
    EXPECT_EQ(play.mode(), Mode::skip);
}

TEST(Focus, LosingItLetsGoOfCtrl) {
    Rehearsal play(into_a_choice);
    play.hold("Left Ctrl");
    play.keyboard.lose_focus(play.stage, play.now);
    play.wait(1);
    EXPECT_THAT(play.lines(), ElementsAre("one"));
}

TEST(Focus, FastForwardLastsWhileEitherCtrlIsDown) {
    Rehearsal play(into_a_choice);
    play.hold("Left Ctrl");
    play.tap("Right Ctrl");
    EXPECT_EQ(play.mode(), Mode::fast_forward);
    play.let_go("Left Ctrl");
    EXPECT_EQ(play.mode(), Mode::normal);
}

TEST(Controls, EveryModeCanBeReachedByPointerInAnyWindow) {
    for (const auto& [action, mode] : {std::pair{Action::automatic, "mode auto"},
                                       {Action::skip, "mode skip"},
                                       {Action::jump, "mode jump"},
                                       {Action::fast_forward, "mode fast-forward"}}) {
        Rehearsal play(into_a_choice, {.skip = SkipPolicy::all});
        play.window = {900, 900};
        play.frame();
        play.click(play.stage.view().viewport().to_pixels(centre(play.stage.view().controls().bounds(action))));
        EXPECT_THAT(play.take_log(), Contains(mode));
    }
}

TEST(Controls, APressThatBringsTheBoxBackDoesNothingElse) {
    Rehearsal play(into_a_choice, instant_text);
    play.tap("H");
    play.wait(1);
    EXPECT_EQ(play.list.size(), 1);
    play.tap("Return");
    EXPECT_THAT(play.lines(), ElementsAre("one"));
    EXPECT_FALSE(play.stage.view().is_hidden());
}

TEST(Controls, TappingThroughTheEndDoesNotCloseTheGame) {
    Rehearsal play(story_with("- last"));
    for (int taps = 0; taps < 30; ++taps) play.tap("Return"), play.wait(0.08);
    EXPECT_FALSE(play.stage.is_over());
    play.wait(0.5);
    play.tap("Return");
    EXPECT_TRUE(play.stage.is_over());
}

}  // namespace
}  // namespace katari
