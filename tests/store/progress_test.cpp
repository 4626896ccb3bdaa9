#include "store/progress.hpp"

#include "story/director.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// Plays `yaml` to its end with the progress in `folder`, and gives its one line.
std::string play_once(const Folder& folder, const std::string& yaml) {
    const Story story = load_clean(yaml).story;
    Progress progress(story, folder / "progress");
    Memory memory = fresh_memory(story.scope, 0);
    progress.recall(memory);
    StoryState state;
    Director director(story, state);
    director.begin(story.start, memory);
    director.proceed();
    progress.note(state);
    return fmt::format("{} / {}", state.line->plain(), fmt::join(progress.endings(), " "));
}

TEST(Progress, KeepsLastingVariablesAndEndings) {
    const Folder folder;
    const std::string runs =
        "variables: {n: 0}\nlasting: {runs: 0}\nscenes: {a: [{set: n += 1}, {set: runs += 1}, '{n} {runs}', {end: ";
    EXPECT_EQ(play_once(folder, runs + "Good}]}"), "1 1 / Good");
    EXPECT_EQ(play_once(folder, "lasting: {other: a}\nscenes: {a: [{set: other += 'b'}, '{other}']}"), "ab / Good");
    EXPECT_EQ(play_once(folder, runs + "Bad}]}"), "1 2 / Bad Good");
}

}  // namespace
}  // namespace katari
