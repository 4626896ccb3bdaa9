#include "store/save.hpp"
#include "story/director.hpp"
#include "support/draft.hpp"
#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// Plays with random picks, to the end.
std::vector<StoryState> play_through(const Story& story, Draft& draft) {
    std::vector<StoryState> states;
    StoryState state;
    for (Director(story, state).begin(story.start, fresh_memory(story.scope, draft.below(1000)));
         state.moment != Moment::end;) {
        states.push_back(state);
        Director director(story, state);
        state.options.empty() ? director.proceed() : director.choose(draft.below(state.options.size()));
    }
    return states;
}

History history_of(std::span<const StoryState> states) {
    History history;
    for (const StoryState& state : states) history.record(state);
    return history;
}

TEST(SaveProperty, LoadingGivesBackEveryMomentExactly) {
    for (unsigned seed = 0; seed < 25; ++seed) {
        Draft draft(seed);
        const Story story = draft.load().story;
        const std::vector<StoryState> states = play_through(story, draft);
        for (std::size_t count = 1; count <= states.size(); ++count) {
            const std::string save = write_save(story, history_of(std::span(states).first(count)), 0);
            const LoadedSave loaded = read_save(story, save, fresh_memory(story.scope, 77));
            ASSERT_FALSE(loaded.place_is_gone);
            ASSERT_EQ(loaded.history.size(), count) << "seed " << seed;
            for (std::size_t i = 0; i < count; ++i)
                ASSERT_TRUE(loaded.history[i] == states[i]) << "seed " << seed << ", moment " << i;
        }
    }
}

TEST(SaveProperty, RollingBackAndReplayingEqualsUnbrokenPlay) {
    const auto step = [](Rehearsal& play) {
        const std::size_t before = play.stage.history().present();
        while (play.state().moment == Moment::interlude ||
               (play.stage.history().present() == before && play.state().moment != Moment::end)) {
            play.wait(0.4, 5);
            play.tap(play.state().moment == Moment::choice ? "2" : "Return");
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

TEST(SaveProperty, ASaveAndItsCallersResumeInTheRightPlacesAfterAThousandSetsOfEdits) {
    const auto steps_of = [](const Draft& draft, const Story& story, const StoryState& state) {
        std::vector<int> steps{draft.step_at(story, state.place)};
        for (const Place call : state.calls) steps.push_back(draft.step_at(story, call));
        return steps;
    };
    for (unsigned seed = 0; seed < 1000; ++seed) {
        Draft draft(seed);
        const Story before = draft.load().story;
        std::vector<StoryState> states = play_through(before, draft);
        states.resize(1 + draft.below(states.size()));
        const std::string save = write_save(before, history_of(states), 0);
        const std::vector<int> kept = steps_of(draft, before, states.back());

        for (std::size_t edits = 1 + draft.below(10); edits > 0; --edits) draft.edit(kept);
        const Story after = draft.load().story;
        const LoadedSave loaded = read_save(after, save, fresh_memory(after.scope, 0));
        EXPECT_FALSE(loaded.place_is_gone) << "seed " << seed;
        EXPECT_EQ(steps_of(draft, after, loaded.history.now()), kept) << "seed " << seed;
    }
}

}  // namespace
}  // namespace katari
