#include "play/progress.hpp"

#include "base/files.hpp"
#include "settings/settings_file.hpp"
#include "story/director.hpp"
#include "support/stories.hpp"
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
    director.apply(decision::Proceed{});
    progress.note(state);
    return fmt::format("{} / {}", state.line->plain(), fmt::join(progress.endings(), " "));
}

TEST(Progress, KeepsLastingVariablesAndEndings) {
    const Folder folder;
    const std::string runs =
        "variables: {n: 0}\nlasting: {runs: 0}\nscenes: {a: [{set: n += 1}, {set: runs += 1}, '{n} {runs}', {end: ";
    EXPECT_EQ(play_once(folder, runs + "Good}]}"), "1 1 / Good");
    EXPECT_EQ(play_once(folder, "lasting: {other: a}\nscenes: {a: [{set: other += 'b'}, '{other}'], b: [end: Good]}"),
              "ab / Good");
    EXPECT_EQ(play_once(folder, runs + "Bad}], b: [end: Good]}"), "1 2 / Bad Good");
}

TEST(Progress, OfFormatOneAlwaysLoads) {
    const Folder folder;
    folder.write("progress", read_file(source_path("tests/store/format-1.progress")));
    EXPECT_EQ(play_once(folder, "lasting: {runs: 0, who: a}\nscenes: {a: ['{runs} {who}'], b: [end: Good]}"),
              "2 小明 / Good");
}

/// The endings of `later` that count as found once `earlier` has been played to its end.
std::set<std::string> found_after_patch(const std::string& earlier, const std::string& later) {
    const Folder folder;
    play_once(folder, earlier);
    return Progress(load_clean(later).story, folder / "progress").endings();
}

TEST(Progress, AnEndingStaysFoundUnderAnotherName) {
    const std::string earlier = "scenes: {a: [The last line., end: Good Endng]}";
    EXPECT_THAT(found_after_patch(earlier, "scenes: {a: [The last line., end: Sunrise]}"), ElementsAre("Sunrise"));
    EXPECT_THAT(found_after_patch(earlier, "scenes: {b: [Rewritten., end: Good Ending]}"), ElementsAre("Good Ending"));
    EXPECT_THAT(found_after_patch(earlier, "renamed: {good endng: Dawn}\nscenes: {b: [Rewritten., end: Dawn]}"),
                ElementsAre("Dawn"));
}

TEST(Progress, AnEndingThatHasGoneCountsForNoOther) {
    for (const char* other : {"Ending 2", "Ending B", "Bad Ending"}) {
        EXPECT_THAT(found_after_patch("scenes: {a: [One., end: Ending 1]}",
                                      fmt::format("scenes: {{a: [Two., end: {}]}}", other)),
                    IsEmpty());
    }
    EXPECT_THAT(found_after_patch("scenes: {a: [One., end: First, end: Second]}", "scenes: {a: [One., end: Second]}"),
                IsEmpty());
}

TEST(Progress, ALastingVariableFollowsRenamed) {
    const Folder folder;
    play_once(folder, "lasting: {runs: 0}\nscenes: {a: [set: runs += 4, Hello.]}");
    EXPECT_EQ(play_once(folder, "lasting: {plays: 0}\nrenamed: {runs: plays}\nscenes: {a: ['{plays}']}"), "4 / ");
}

TEST(Settings, OfFormatOneAlwaysLoad) {
    const Folder folder;
    SettingsFile file(folder.write("settings", read_file(source_path("tests/store/format-1.settings"))), {});
    EXPECT_EQ(file.settings().preferences.text_speed, 2);
    EXPECT_EQ(file.settings().language, "zh");
    EXPECT_THAT(file.bindings().keys_of(Action::skip), Contains("S"));
    EXPECT_EQ(file.take_warning(), std::nullopt);
}

}  // namespace
}  // namespace katari
