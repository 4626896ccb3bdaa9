#include "saves/read_mark_file.hpp"

#include "story/director.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

std::vector<std::uint64_t> stored_ids(const std::filesystem::path& file) {
    std::vector<std::uint64_t> ids;
    for (const ReadMark& mark : ReadMarkFile(file).load()) ids.push_back(mark.id);
    return ids;
}

bool store(ReadMarkFile& file, std::uint64_t id) {
    return file.append(std::vector<ReadMark>{{id, 2, 3, 4}});
}

TEST(ReadMarkFile, FormatOneAlwaysLoads) {
    const Story story =
        load_clean("speakers: [Mara]\nscenes: {dock: [One., {mara: Two.}, One., {say: Three., id: three}, Four.]}")
            .story;
    const ReadMarks marks(story, ReadMarkFile(source_path("tests/store/read-marks-1.txt")).load());
    for (int step = 0; step < 5; ++step) EXPECT_EQ(marks.has({{}, Index<Step>(step)}), step < 4);
}

/// Which of the lines of `later` count as read once all of `earlier` has been.
std::string read_after_patch(const std::string& earlier, const std::string& later) {
    const Story first = load_clean(earlier).story;
    ReadMarks all(first, {});
    for (const Landmark& line : first.scenes[0].landmarks) all.add({{}, line.step});
    const Story second = load_clean(later).story;
    const ReadMarks marks(second, all.fresh());
    std::string read;
    for (const Landmark& line : second.scenes[0].landmarks) read += marks.has({{}, line.step}) ? 'y' : 'n';
    return read;
}

TEST(ReadMarks, NeverCoverWordsThatWereNotSeen) {
    EXPECT_EQ(
        read_after_patch("scenes: {a: [Inn., The soup is cold., Bed.]}", "scenes: {a: [Inn., Mara confesses., Bed.]}"),
        "yny");
    EXPECT_EQ(read_after_patch("scenes: {a: [{say: Old., id: x}]}", "scenes: {a: [{say: New., id: x}]}"), "n");
    EXPECT_EQ(read_after_patch("scenes: {a: [Ready., Yes., Go.]}", "scenes: {b: [Ready., Yes., Go., Guilty., Yes.]}"),
              "yyynn");
}

TEST(ReadMarks, CoverOnlyTheBranchesOfALineThatWereSeen) {
    const Story story =
        load_clean(story_with("- '[if paid]Mara confesses.[else]The room is empty.[/if] {name}'")).story;
    const auto variant_with = [&](bool paid, const std::string& name) {
        Memory memory = fresh_memory(story.scope, 0);
        memory.variables.set(story.scope.variables.find("paid").value(), paid);
        memory.variables.set(story.scope.variables.find("name").value(), name);
        StoryState state;
        Director(story, state).begin(story.start, memory);
        return state.line.value().variant;
    };
    ReadMarks marks(story, {});
    marks.add({}, variant_with(false, "Rin"));
    const ReadMarks next_run(story, marks.fresh());
    for (const ReadMarks* each : {&std::as_const(marks), &next_run}) {
        EXPECT_TRUE(each->has({}, variant_with(false, "Zoe")));
        EXPECT_FALSE(each->has({}, variant_with(true, "Rin")));
    }
    // The first release stored only the line's own mark, and that still counts.
    EXPECT_TRUE(ReadMarks(story, marks.fresh().last(1)).has({}, variant_with(true, "Rin")));
}

TEST(ReadMarks, FollowARenamedSpeaker) {
    EXPECT_EQ(
        read_after_patch("speakers: [ann]\nscenes: {a: [ann: Hello., ann: Yes., ann: Yes.]}",
                         "speakers: [anna]\nrenamed: {ann: anna}\nscenes: {a: [anna: Hello., anna: Yes., anna: Yes.]}"),
        "yyy");
}

TEST(ReadMarkFile, TwoGamesAtOnceLoseNothing) {
    const Folder folder;
    ReadMarkFile first(folder / "marks");
    ReadMarkFile second(folder / "marks");
    store(first, 1);
    store(second, 2);
    store(first, 3);
    EXPECT_THAT(stored_ids(folder / "marks"), ElementsAre(1, 2, 3));
}

TEST(ReadMarkFile, AWriteCutShortAtAnyByteCostsOnlyItself) {
    const Folder folder;
    ReadMarkFile original(folder / "whole");
    store(original, 1);
    const std::string whole = folder.read("whole");
    for (std::size_t kept = 0; kept + 1 < whole.size(); ++kept) {
        ReadMarkFile file(folder.write("cut", whole.substr(0, kept)));
        file.load();
        store(file, 2);
        EXPECT_THAT(stored_ids(folder / "cut"), ElementsAre(2)) << kept;
    }
}

TEST(ReadMarkFile, ADamagedOneIsKeptAsideAndANewerOneIsLeftAlone) {
    const Folder folder;
    ReadMarkFile damaged(folder.write("marks", std::string(500, '\0')));
    EXPECT_THAT(damaged.load(), IsEmpty());
    store(damaged, 1);
    EXPECT_THAT(stored_ids(folder / "marks"), ElementsAre(1));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);

    ReadMarkFile newer(folder.write("newer", "katari read marks 2\n"));
    newer.load();
    EXPECT_FALSE(store(newer, 1));
    EXPECT_EQ(folder.read("newer"), "katari read marks 2\n");
}

TEST(DataFolder, IsOneHarmlessNameForEachId) {
    EXPECT_EQ(data_folder_name("last-train"), "last-train");
    EXPECT_EQ(data_folder_name("末班车 2"), "末班车 2");
    EXPECT_THAT(data_folder_name("../../etc"), StartsWith("_._.._etc-"));
    EXPECT_THAT(data_folder_name(".."), StartsWith("__-"));
    EXPECT_NE(data_folder_name("a/b"), data_folder_name("a:b"));
    EXPECT_LT(data_folder_name(repeated("雨", 500)).size(), 120);
}

}  // namespace
}  // namespace katari
