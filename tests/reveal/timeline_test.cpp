#include "reveal/playhead.hpp"
#include "support/testing.hpp"
#include "support/typesetting.hpp"

namespace katari {
namespace {

double start_of(const AnimatedText& line, std::size_t cluster) {
    return line.timeline.arrivals.at(cluster).start.count();
}

double wait_before(std::string_view markup, std::size_t cluster) {
    const AnimatedText line = animated(markup);
    return std::round(1000 * (start_of(line, cluster) - start_of(line, cluster - 1)));
}

std::vector<double> cue_times(const AnimatedText& line, Cue cue) {
    std::vector<double> times;
    for (const Signal& signal : line.timeline.signals) {
        if (signal.what == decltype(signal.what)(cue)) times.push_back(signal.time.count());
    }
    return times;
}

TEST(Timeline, BeatsDependOnScriptAndEmphasis) {
    EXPECT_EQ(wait_before("ab", 1), 25);
    EXPECT_EQ(wait_before("雨夜", 1), 65);
    EXPECT_EQ(wait_before("*ab*", 1), 90);
    EXPECT_EQ(wait_before("*雨夜*", 1), 240);
    EXPECT_EQ(wait_before("[speed 0.5]a[speed 0.5]b[/speed][/speed]", 1), 100);
    EXPECT_EQ(wait_before("a[pause 0.5]b", 1), 525);
}

TEST(Timeline, RestsAfterPunctuationThatEndsSomething) {
    EXPECT_EQ(wait_before("a. b", 3), 285);
    EXPECT_EQ(wait_before("a, b", 3), 145);
    EXPECT_EQ(wait_before("3.14", 2), 25);
    EXPECT_EQ(wait_before("好。”走", 2), 25);
    EXPECT_EQ(wait_before("好。”走", 3), 325);
}

TEST(Timeline, EachEmphasisedCharacterHasACueAndBlipsKeepTheirDistance) {
    const AnimatedText line = animated("Well then, *no way* at all");
    EXPECT_THAT(cue_times(line, Cue::emphasis), ElementsAre(start_of(line, 11), start_of(line, 12), start_of(line, 14),
                                                            start_of(line, 15), start_of(line, 16)));
    const std::vector<double> blips = cue_times(line, Cue::blip);
    ASSERT_GT(blips.size(), 3);
    for (std::size_t i = 1; i < blips.size(); ++i) EXPECT_GE(blips[i] - blips[i - 1], 0.06);
}

TEST(Timeline, InstantTextTakesNoTimeAndThudsOnce) {
    const AnimatedText line = animated("One, *two*.[pause 3] Three.", 0);
    EXPECT_EQ(line.timeline.duration(), Seconds{});
    EXPECT_EQ(line.timeline.signals.size(), 1);
}

TEST(Timeline, RevealsByWordAndByLine) {
    const AnimatedText words = animated("[reveal word]\"Go on,\" she[/reveal]");
    EXPECT_EQ(start_of(words, 0), start_of(words, 2));
    EXPECT_LT(start_of(words, 3), start_of(words, 4));
    EXPECT_EQ(start_of(words, 4), start_of(words, 7));
    const AnimatedText rows = animated("[reveal line]a b[br]c d[/reveal]");
    EXPECT_EQ(start_of(rows, 0), start_of(rows, 2));
    EXPECT_LT(start_of(rows, 3), start_of(rows, 4));
}

TEST(Timeline, AWaitAtTheEndOfAPageOrLineAsksForNoExtraPress) {
    EXPECT_EQ(animated("a[wait]b").timeline.stops.size(), 2);
    EXPECT_EQ(animated("a[wait]").timeline.stops.size(), 1);
    EXPECT_EQ(animated("a[br]b[br]c[br][wait]d").timeline.stops.size(), 2);
}

TEST(Playhead, ThreeHundredLettersTakeTheSameTimeAtAnyFrameRate) {
    Theme theme = default_theme();
    theme.text.style.clear();
    const AnimatedText line = animated(repeated("i", 300), 5, Motion::full, theme);
    for (const int rate : {20, 60, 240}) {
        Playhead playhead(line.timeline, Seconds(7));
        std::vector<Signal> due;
        for (int tick = 0; tick <= rate * 1.55; ++tick)
            playhead.play(Seconds(7 + static_cast<double>(tick) / rate), due);
        EXPECT_NEAR(playhead.arrival().count(), 8.5, 1e-9);
        EXPECT_EQ(due.size(), line.timeline.signals.size());
    }
}

}  // namespace
}  // namespace katari
