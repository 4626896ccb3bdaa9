#include "base/unicode.hpp"
#include "support/reference.hpp"
#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// A stage small enough for its pictures to be kept.
std::string on_a_small_stage(std::string_view steps) {
    return story_with(steps) +
           "theme:\n  stage: {width: 560, height: 300, top: '#202040', bottom: '#202040'}\n  text: {size: 22}\n"
           "  box: {margin_x: 16, margin_y: 36, padding_x: 28, padding_y: 20, rows: 2}\n  choices: {size: 16, "
           "padding_y: 4, gap: 6}\n";
}

testing::AssertionResult shows(std::string_view steps, double seconds, const std::string& name,
                               const Strings& keys = {}) {
    Rehearsal play(on_a_small_stage(steps));
    play.window = {560, 300};
    for (const std::string& key : keys) play.tap(key);
    play.wait(seconds);
    return looks_like(play.picture(), name);
}

TEST(Pictures, MatchTheirReferences) {
    EXPECT_TRUE(shows("- mara: 'You *came*. **So** #4FD8FFFFblue#, %so sure%, 雨夜里的站台。'", 1.5, "mid-line"));
    EXPECT_TRUE(shows("- 小明：他说：“你好。”" + repeated("然后走了，", 10), 9, "more-prompt"));
    EXPECT_TRUE(shows("- Well?\n- choice: [Take it, '*Walk* away']", 1, "choice", {"Return", "Return", "Down"}));
    EXPECT_TRUE(
        shows("- '[neon]Neon[/neon] [swing]مرحبا[/swing] [ruby あめ]雨[/ruby] [u]नमस्ते[/u] [outline #F00]น้ำ[/outline] "
              "👍🏽'",
              5, "scripts"));
}

TEST(Pictures, RowsBreakAlikeInEveryWindow) {
    Rehearsal play(story_with("- " + repeated("We reached the observatory ", 6)), instant_text);
    const DrawList normal = play.list;
    play.window = {3840, 2160};
    play.frame();
    ASSERT_EQ(play.list.size(), normal.size());
    for (std::size_t i = 0; i < normal.size(); ++i) {
        EXPECT_NEAR(centre(play.list[i].target).x, 3 * centre(normal[i].target).x, 6);
        EXPECT_NEAR(centre(play.list[i].target).y, 3 * centre(normal[i].target).y, 6);
    }
}

TEST(Sleep, AFinishedLineWakesOnlyToMoveItsPrompt) {
    Rehearsal play(story_with("- Still."), instant_text);
    play.wait(1);
    int frames = 0;
    for (const Seconds end = play.now + Seconds(11); play.now < end; ++frames) {
        const DrawList before = play.list;
        play.now = play.deadline + Seconds(0.001);
        play.frame();
        ASSERT_TRUE(std::equal(before.begin(), before.end() - 1, play.list.begin()));
        ASSERT_EQ(std::abs(play.list.back().target.y - before.back().target.y), 1);
    }
    EXPECT_NEAR(frames, 100, 1);
}

TEST(Sleep, AStillScreenNeverWakes) {
    Rehearsal choice(story_with("- choice: [a, b]"));
    choice.wait(1);
    EXPECT_EQ(choice.deadline, never);
    Rehearsal reduced(story_with("- '%Get out!%'"), {.motion = Motion::reduced});
    reduced.wait(1);
    EXPECT_EQ(reduced.deadline, never);
}

TEST(AtlasBudget, TwentyThousandCharactersAtSeveralSizesAreAllDrawnRightly) {
    std::string steps;
    std::string last;
    for (char32_t character = 0x4E00; character < 0x4E00 + 20'000;) {
        last = fmt::format("- '[size {}]", 24 + character % 7);
        for (int i = 0; i < 80; ++i) last += to_utf8(character++);
        steps += last += "[/size]'\n";
    }
    Rehearsal play(story_with(steps), instant_text);
    std::size_t clearances = 0;
    while (play.lines().size() < 250) {
        const std::size_t before = play.graphics.atlas.bytes();
        play.window = {2560, 1440};
        play.tap("Return");
        clearances += play.graphics.atlas.bytes() < before ? 1 : 0;
        ASSERT_LE(play.graphics.atlas.bytes(), Atlas::standard_budget);
    }
    EXPECT_GT(clearances, 1);
    Rehearsal fresh(story_with(last), instant_text);
    fresh.window = play.window;
    fresh.frame();
    EXPECT_EQ(share_differing(play.picture(), fresh.picture(), 0), 0);
}

}  // namespace
}  // namespace katari
