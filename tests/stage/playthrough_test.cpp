#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

const std::string six_lines = story_with("- one\n- two\n- three\n- four\n- five\n- six\n- choice: [a, b]\n- after");

std::vector<ReadMark> marks_after_reading(std::size_t lines) {
    Rehearsal play(six_lines, instant_text);
    while (play.lines().size() < lines) play.tap("Return");
    return {play.marks.fresh().begin(), play.marks.fresh().end()};
}

TEST(Advance, CompletesALineAndThenMovesOn) {
    Rehearsal play(story_with("- A line that takes a while.\n- Two."));
    play.wait(0.1);
    EXPECT_THAT(play.take_log(), ElementsAre("line A line that takes a while."));
    const std::size_t blips = play.count_cues(Cue::blip);
    play.tap("Space");
    EXPECT_THAT(play.take_log(), ElementsAre("revealed", "prompt"));
    play.wait(5);
    EXPECT_EQ(play.count_cues(Cue::blip), blips);
    play.click({600, 200});
    EXPECT_THAT(play.take_log(), ElementsAre("line Two."));
    EXPECT_EQ(play.count_cues(Cue::advance), 1);
}

TEST(Advance, EachPageWaitsWithItsOwnPrompt) {
    Rehearsal play(story_with("- " + repeated("row[br]", 7) + "\n- next"));
    play.take_log();
    for (int page = 0; page < 2; ++page) {
        play.wait(5);
        EXPECT_THAT(play.take_log(), ElementsAre("prompt more"));
        play.tap("Return");
    }
    play.wait(5);
    EXPECT_THAT(play.take_log(), ElementsAre("revealed", "prompt"));
    EXPECT_EQ(play.state().stop, 2);
}

TEST(Pacing, AnEventFiresOnceWheneverTheLineIsCompleted) {
    for (int tick = 0; tick < 170; tick += 1) {
        static const LoadedStory story = load_clean(story_with("- Take it.[event coin][pause 2] Go."));
        Rehearsal play(story);
        play.wait(tick / 60.0);
        if (!play.stage.playthrough().prompting()) play.tap("Return");
        play.wait(3, 5);
        ASSERT_THAT(play.take_log(), ElementsAre("line Take it. Go.", "event coin", "revealed", "prompt")) << tick;
    }
}

TEST(Pacing, SoundsPlayInOrderUnlessTheyAreSkipped) {
    const Folder folder;
    folder.write("knock.ogg", "");
    folder.write("bark.ogg", "");
    const auto story =
        folder.write("a.yaml", story_with("- '[sound knock.ogg][sound bark.ogg]Who is it?[sound knock.ogg]'"));
    Rehearsal play(load_story(story));
    play.tap("Return");
    EXPECT_THAT(play.take_log(), ElementsAre("line Who is it?", "cue knock.ogg", "cue bark.ogg", "revealed", "prompt"));
}

TEST(Pacing, NextMovesOnAtOnceAndJoinKeepsTheLastLine) {
    Rehearsal play(story_with("- mara: Wait[next]\n- mara: '[join], no.'"));
    play.wait(0.37);
    EXPECT_THAT(play.take_log(), ElementsAre("line Wait", "revealed", "line , no."));
    const AnimatedText& joined = play.stage.playthrough().line()->text();
    EXPECT_EQ(joined.text.text, "Wait, no.");
    EXPECT_LT(joined.timeline.arrivals[3].landed, Seconds{});
    EXPECT_EQ(joined.timeline.arrivals[4].start, Seconds(0.025));
}

TEST(Pacing, AnExitPlaysBeforeTheNextLineButNotBeforeAChoice) {
    Rehearsal play(story_with("- '[exit fall]a[/exit]'\n- '[exit fall]b[/exit]'\n- choice: [x]"));
    play.wait(1);
    play.tap("Return");
    play.wait(0.5);
    EXPECT_THAT(play.lines(), ElementsAre("a"));
    play.wait(1);
    EXPECT_THAT(play.lines(), ElementsAre("a", "b"));
    play.tap("Return");
    EXPECT_EQ(play.state().moment, Moment::choice);
}

TEST(Speakers, HaveTheirOwnFontPaceStyleAndPitch) {
    Rehearsal play(
        "speakers: {bot: {font: Noto Serif, pace: 2, style: '[color #0F0]', pitch: 0.5}}\nscenes: {a: [{bot: 'ab "
        "*c*'}]}");
    const AnimatedText& line = play.stage.playthrough().line()->text();
    EXPECT_EQ(line.layout.clusters[0].font->family(), "Noto Serif");
    EXPECT_EQ(line.timeline.arrivals[0].start, Seconds(0.0125));
    EXPECT_EQ(line.styles.clusters[0].color, (Color{0, 255, 0}));
    EXPECT_EQ(line.styles.clusters[3].color, default_theme().emphasis.color);
    play.wait(0.02);
    EXPECT_EQ(std::get<event::CueSounded>(play.events.back()).pitch, 0.5);
}

TEST(FastForward, RacesThroughUnreadLinesUntilReleased) {
    Rehearsal play(six_lines);
    play.hold("Left Ctrl");
    play.wait(0.11);
    play.let_go("Left Ctrl");
    play.wait(5);
    EXPECT_THAT(play.lines(), ElementsAre("one", "two", "three"));
    EXPECT_EQ(play.mode(), Mode::normal);
    EXPECT_EQ(play.count_cues(Cue::blip), 0);
}

TEST(FastForward, EndsAtAChoice) {
    Rehearsal play(six_lines);
    play.hold("Right Ctrl");
    play.wait(2);
    EXPECT_THAT(play.take_log(), Contains("mode normal choice"));
    play.tap("1");
    play.wait(2);
    EXPECT_EQ(play.state().moment, Moment::line);
}

TEST(Skip, StopsOnTheFirstUnreadLineAndSaysWhy) {
    Rehearsal play(six_lines, {}, marks_after_reading(4));
    play.tap("Tab");
    EXPECT_EQ(play.stage.view().badge().text(play.now), "Skipping");
    play.wait(1);
    EXPECT_THAT(play.lines(), ElementsAre("one", "two", "three", "four", "five"));
    EXPECT_THAT(play.take_log(), Contains("mode normal new-line"));
    EXPECT_EQ(play.stage.view().badge().text(play.now), "Stopped at a line you have not read");
}

TEST(Skip, NeverPassesTheUnreadPagesOfALine) {
    Rehearsal play(story_with("- " + repeated("row[br]", 7)), instant_text);
    play.tap("Tab");
    play.tap("N");
    play.wait(1);
    EXPECT_EQ(play.state().stop, 0);
}

TEST(Skip, PassesEverythingIfAskedAndAPressStopsIt) {
    Rehearsal play(six_lines, {.skip = SkipPolicy::all});
    play.tap("Tab");
    play.wait(0.06);
    play.tap("Return");
    play.wait(1);
    EXPECT_THAT(play.lines(), ElementsAre("one", "two"));
    play.tap("Tab");
    play.wait(1);
    EXPECT_EQ(play.state().moment, Moment::choice);
    EXPECT_EQ(play.mode(), Mode::normal);
}

TEST(Jump, GoesAtOnceToWhereSkipWouldStop) {
    Rehearsal play(six_lines, {}, marks_after_reading(4));
    play.tap("N");
    EXPECT_THAT(play.take_log(), ElementsAre("line one", "mode jump", "mode normal new-line", "line five"));
}

TEST(Jump, LeavesTheLastLineUpAtAChoiceAndFiresEachEventOnce) {
    Rehearsal play(story_with("- a[wait]b[event one]\n- c[event two]\n- d[event three]\n- choice: [x]"),
                   {.skip = SkipPolicy::all});
    play.tap("N");
    EXPECT_THAT(play.take_log(), ElementsAre("line ab", "mode jump", "event one", "event two", "event three",
                                             "mode normal choice", "choice"));
    EXPECT_EQ(play.stage.playthrough().line()->text().text.text, "d");
}

TEST(Jump, CanBeStoppedInAnEndlessStory) {
    Rehearsal play(story_with("- again\n- goto: start"), {.skip = SkipPolicy::all});
    play.tap("N");
    EXPECT_EQ(play.mode(), Mode::jump);
    play.tap("Return");
    EXPECT_EQ(play.mode(), Mode::normal);
}

TEST(Auto, WaitsForTheRevealAndTheReadingTime) {
    Rehearsal play(story_with("- Oh.\n- choice: [x]\n- b\n- c"));
    play.tap("A");
    play.wait(0.325 + 0.99 - 0.02);
    EXPECT_EQ(play.state().moment, Moment::line);
    play.wait(0.04);
    EXPECT_EQ(play.state().moment, Moment::choice);
    play.wait(10);
    play.tap("1");
    play.wait(2);
    EXPECT_THAT(play.lines(), ElementsAre("Oh.", "b", "c"));
}

std::string random_story(std::mt19937& random) {
    const Strings steps{"- mara: A *line*, {trust}.[event a]\n",
                        "- 小明：你好[wait]，再见。[event b]\n",
                        "- " + repeated("Long[br]", 5) + "[event c]\n",
                        "- Quick[next]\n",
                        "- '[join] [exit fade]more[/exit]'\n",
                        "- set: trust += random(1, 9)\n",
                        "- {if: trust > 6, then: [High, {set: name += 'x'}], else: [Low]}\n",
                        "- choice: [{text: a, then: [{set: paid = not paid}]}, b]\n",
                        "- background: '#102030'\n"};
    return story_with(random_text(random, steps, 12));
}

/// Plays to the end with `nudge` called once a frame, always taking the first option.
std::pair<StoryState, Strings> play_out(const LoadedStory& story, double rate,
                                        const std::function<void(Rehearsal&)>& nudge) {
    Rehearsal play(story, {.skip = SkipPolicy::all, .text_speed = 4});
    play.window = {160, 90};
    for (int frame = 0; frame < 100'000 && play.state().moment != Moment::end; ++frame) {
        play.state().moment == Moment::choice ? play.tap("1") : nudge(play);
        play.wait(1 / rate, rate);
    }
    Strings signals = play.take_log();
    std::erase_if(signals, [](const std::string& entry) { return !entry.starts_with("event"); });
    StoryState state = play.state();
    state.stop = 0;
    return {state, signals};
}

TEST(PlaythroughProperty, PlayingCompletingAndSkippingEndInTheSameStateAtAnyFrameRate) {
    const auto keep = [](Mode mode, const char* key) {
        return [=](Rehearsal& play) {
            if (play.mode() != mode) play.hold(key);
        };
    };
    std::mt19937 random(7);
    for (int round = 0; round < 12; ++round) {
        const std::string yaml = random_story(random);
        const LoadedStory story = load_clean(yaml);
        const auto expected = play_out(story, 20, keep(Mode::automatic, "A"));
        ASSERT_EQ(expected.first.moment, Moment::end) << yaml;
        for (const double rate : {3.0, 60.0, 240.0}) {
            const auto at_prompts = [](Rehearsal& play) {
                if (play.stage.playthrough().prompting()) play.tap("Return");
            };
            const auto at_random = [&](Rehearsal& play) {
                play.tap(Strings{"Return", "Space", "Tab", "A", "H", "Left Ctrl", "N"}[random() % 7]);
            };
            ASSERT_EQ(play_out(story, rate, at_prompts), expected) << yaml;
            ASSERT_EQ(play_out(story, rate, [](Rehearsal& play) { play.tap("Return"); }), expected) << yaml;
            ASSERT_EQ(play_out(story, rate, keep(Mode::fast_forward, "Left Ctrl")), expected) << yaml;
            ASSERT_EQ(play_out(story, rate, keep(Mode::skip, "Tab")), expected) << yaml;
            ASSERT_EQ(play_out(story, rate, keep(Mode::jump, "N")), expected) << yaml;
            ASSERT_EQ(play_out(story, rate, at_random), expected) << yaml;
        }
    }
}

}  // namespace
}  // namespace katari
