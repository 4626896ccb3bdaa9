#include "save/save.hpp"
#include "story/director.hpp"
#include "support/draft.hpp"
#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

TEST(SaveProperty, LoadingAnUnchangedStoryGivesBackEveryMomentExactlyWithNoReplay) {
    for (unsigned seed = 0; seed < 25; ++seed) {
        Draft draft(seed);
        const Story story = draft.load().story;
        SaveWriter writer(story);
        History history;
        StoryState state;
        JournalEntries entries;
        Director director(story, state, Pace::hurried, &entries);
        for (director.begin(story.start, fresh_memory(story.scope, seed)); state.moment != Moment::end;) {
            history.record(state, std::exchange(entries, {}));
            const std::string save = writer.write(history, 0);
            const LoadedSave loaded = read_save(story, {save_kind.format, save}, {fresh_memory(story.scope, 77)});
            ASSERT_FALSE(loaded.was_replayed);
            ASSERT_EQ(loaded.history.size(), history.size()) << "seed " << seed;
            for (std::size_t i = 0; i < history.size(); ++i)
                ASSERT_TRUE(loaded.history[i] == history[i]) << "seed " << seed << ", moment " << i;
            ASSERT_EQ(SaveWriter(story).write(loaded.history, 0), save);
            director.apply(state.options.empty() ? Decision(decision::Proceed{})
                                                 : decision::Pick{draft.below(state.options.size())});
        }
    }
}

TEST(SaveProperty, RollingBackAndReplayingEqualsUnbrokenPlay) {
    const auto step = [](Rehearsal& play) {
        const std::size_t before = play.stage.history().present();
        while (play.state().moment == Moment::interlude ||
               (play.stage.history().present() == before && play.state().moment != Moment::end)) {
            play.wait(0.4, 5);
            play.tap(play.state().moment == Moment::choice ? std::to_string(play.state().options.size()) : "Return");
        }
    };
    for (unsigned seed = 0; seed < 8; ++seed) {
        Draft draft(seed);
        Rehearsal unbroken(draft.load(), instant_text);
        while (unbroken.state().moment != Moment::end) step(unbroken);
        const History& expected = unbroken.stage.history();

        Rehearsal play(draft.load(), instant_text);
        for (int rolls = 0; play.state().moment != Moment::end; step(play)) {
            if (rolls < 6 && draft.below(4) == 0) {
                ++rolls;
                for (std::size_t back = 1 + draft.below(5); back > 0; --back) play.tap("PageUp");
                if (draft.below(2) == 0) play.tap("PageDown");
            }
            const StoryState& same = expected[play.stage.history().present()];
            ASSERT_TRUE(std::tie(play.state().place, play.state().memory, play.state().scenery, play.state().line) ==
                        std::tie(same.place, same.memory, same.scenery, same.line))
                << "seed " << seed;
        }
        EXPECT_TRUE(play.state().memory == unbroken.state().memory);
    }
}

}  // namespace
}  // namespace katari
