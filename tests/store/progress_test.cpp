#include "store/progress.hpp"

#include "base/files.hpp"
#include "game/settings_file.hpp"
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

TEST(Progress, OfFormatOneAlwaysLoads) {
    const Folder folder;
    folder.write("progress", read_file(source_path("tests/store/format-1.progress")));
    EXPECT_EQ(play_once(folder, "lasting: {runs: 0, who: a}\nscenes: {a: ['{runs} {who}']}"), "2 小明 / Good");
}

TEST(Settings, OfFormatOneAlwaysLoad) {
    const Folder folder;
    SettingsFile file(folder.write("settings", read_file(source_path("tests/store/format-1.settings"))), {});
    EXPECT_EQ(file.settings().preferences.text_speed, 2);
    EXPECT_EQ(file.settings().language, "zh");
    EXPECT_THAT(file.bindings().keys_of(Action::skip), Contains("S"));
    EXPECT_EQ(file.take_trouble(), std::nullopt);
}

}  // namespace
}  // namespace katari
