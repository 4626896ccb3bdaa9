#include "compiled/compiled_story.hpp"

#include "base/files.hpp"
#include "compiled/stored_forms.hpp"
#include "save/save.hpp"
#include "story/director.hpp"
#include "story/read_marks.hpp"
#include "story/step_queries.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

CompiledStory open_from(const Folder& folder) {
    return open_compiled_story(std::make_shared<DiskFiles>(folder.path()));
}

/// Scenes that run one into the next, and are long enough to fill several parts.
LoadedStory long_story() {
    std::string yaml = "scenes:\n";
    for (int scene = 0; scene < 12; ++scene) {
        yaml += fmt::format("  s{0}:\n  - Scene {0}.\n", scene);
        for (int line = 0; line < 30; ++line) yaml += fmt::format("  - {} {}\n", line, repeated("word ", 1900));
        yaml += scene < 11 ? fmt::format("  - goto: s{}\n", scene + 1) : "  - end: Home\n";
    }
    return load_clean(yaml);
}

/// It has every text in capitals, but for any that starts with a digit.
Translation shouted(const Story& story) {
    std::map<const Markup*, Markup> texts;
    for (const Scene& scene : story.scenes) {
        for (const Step& step : scene.steps) {
            for (const StepText& text : texts_of(step)) {
                std::string loud = text.markup->text;
                std::ranges::transform(loud, loud.begin(), [](unsigned char byte) { return std::toupper(byte); });
                if (std::isdigit(loud.front()) == 0) texts[text.markup] = {loud};
            }
        }
    }
    return Translation({.language = "de", .find_text = [texts](const Markup& source) {
                            return texts.contains(&source) ? &texts.at(&source) : nullptr;
                        }});
}

std::string first_line_of(const Story& story, std::size_t scene, const Translation& translation = {}) {
    StoryState state(translation);
    Director(story, state).begin(Index<Scene>(scene), fresh_memory(story.scope, 0));
    return state.line.value().plain();
}

TEST(Archive, GivesBackNumbersAtTheirEdges) {
    struct Sample {
        std::uint64_t large = 0;
        int negative = 0;
        float fraction = 0;
        Seconds forever{};
        std::optional<std::string> text;
        std::variant<bool, double> either;
    };
    const auto back = decode<Sample>(encode(Sample{~0ULL, -1000, 0.1F, never, std::string("a\0b", 3), -0.5}));
    EXPECT_EQ(back.large, ~0ULL);
    EXPECT_EQ(back.negative, -1000);
    EXPECT_EQ(back.fraction, 0.1F);
    EXPECT_EQ(back.forever, never);
    EXPECT_EQ(back.text, std::string("a\0b", 3));
    EXPECT_EQ(std::get<double>(back.either), -0.5);
}

TEST(Archive, RefusesBytesThatAreCutShortAnywhere) {
    const LoadedStory loaded = load_clean(story_with("- mara: '*Hi* {name}'\n- choice: [{text: A, if: paid}, B]"));
    const std::string bytes = encode(loaded.story.scenes[0]);
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_THAT(error_from([&] { decode<Scene>(bytes.substr(0, size)); }), HasSubstr("no sense")) << size;
}

TEST(CompiledStory, TheDemoComesBackWholeAndPlaysTheSame) {
    LoadedStory loaded = load_story(source_path("content/demo"));
    loaded.story.locales.clear();
    const Folder folder;
    write_compiled_story(loaded.story, loaded.theme, {}, folder.path());
    const CompiledStory compiled = open_from(folder);

    EXPECT_EQ(encode(compiled.theme), encode(loaded.theme));
    EXPECT_EQ(compiled.theme.vocabulary.all_names().size(), loaded.theme.vocabulary.all_names().size());
    EXPECT_EQ(compiled.story.digest, loaded.story.digest);
    ASSERT_EQ(compiled.story.scenes.size(), loaded.story.scenes.size());
    for (std::size_t scene = 0; scene < loaded.story.scenes.size(); ++scene) {
        EXPECT_EQ(encode(compiled.story.scenes[scene]), encode(loaded.story.scenes[scene]));
    }

    StoryState original;
    StoryState packed;
    Director(loaded.story, original, Pace::measured).begin(loaded.story.start, fresh_memory(loaded.story.scope, 1));
    Director(compiled.story, packed, Pace::measured).begin(compiled.story.start, fresh_memory(compiled.story.scope, 1));
    std::size_t moments = 0;
    for (; original.moment != Moment::end; ++moments) {
        ASSERT_TRUE(packed == original) << "at moment " << moments;
        const Decision decision = numbered_decision(original, original.options.size());
        Director(loaded.story, original, Pace::measured).apply(decision);
        Director(compiled.story, packed, Pace::measured).apply(decision);
    }
    EXPECT_GT(moments, 20);
    EXPECT_EQ(packed.ending, original.ending);
}

TEST(CompiledStory, SavingAndLoadingReadNoFarScene) {
    const LoadedStory loaded = long_story();
    const Folder folder;
    write_compiled_story(loaded.story, loaded.theme, {}, folder.path());
    const Story story = open_from(folder).story;
    StoryState state;
    JournalEntries entries;
    Director(story, state, Pace::hurried, &entries).begin(story.start, fresh_memory(story.scope, 0));
    History history;
    history.record(state, entries);
    const std::string save = SaveWriter(story).write(history, 0);
    const LoadedSave resumed = read_save(story, {save_kind.format, save}, {fresh_memory(story.scope, 0)});
    EXPECT_EQ(resumed.history.now().line.value().plain(), "Scene 0.");
    EXPECT_THAT(story.scenes.read_since(0), ElementsAre(0));
}

TEST(CompiledStory, ReadsOnlyTheScenesThatPlayReaches) {
    LoadedStory loaded = long_story();
    loaded.story.locales = {{"de", "locales/de.po"}};
    const Folder folder;
    const Translation german = shouted(loaded.story);
    write_compiled_story(loaded.story, loaded.theme, {&german, 1}, folder.path());

    const CompiledStory compiled = open_from(folder);
    const Story& story = compiled.story;
    const Translation translation = compiled.translate(story, "de-AT");
    const Landmark& read = loaded.story.scenes[0].landmarks[0];
    const ReadMarks marks(story, std::vector<ReadMark>{{read.id, read.words}});
    EXPECT_EQ(story.endings.at(0).name, "Home");
    EXPECT_THAT(story.scenes.read_since(0), IsEmpty());

    EXPECT_EQ(first_line_of(story, 11, translation), "SCENE 11.");
    EXPECT_EQ(first_line_of(story, 0, translation), "SCENE 0.");
    EXPECT_EQ(first_line_of(story, 0, compiled.translate(story, "fr")), "Scene 0.");
    EXPECT_TRUE(marks.has({}));
    EXPECT_FALSE(marks.has({Index<Scene>(11), {}}));
    EXPECT_THAT(story.scenes.read_since(0), ElementsAre(11, 0));
}

TEST(CompiledStory, AnyFileThatIsMissingCutShortOrAlteredIsRefused) {
    const LoadedStory loaded = long_story();
    const Folder folder;
    write_compiled_story(loaded.story, loaded.theme, {}, folder.path());
    const Strings files = list_files(folder.path(), ".");
    ASSERT_GT(files.size(), 3);
    const auto read_all = [&] {
        const CompiledStory compiled = open_from(folder);
        for (const Scene& scene : compiled.story.scenes) EXPECT_FALSE(scene.steps.empty());
    };
    for (const std::string& file : files) {
        const std::string whole = folder.read(file);
        const auto refusal = testing::AllOf(HasSubstr("damaged"), HasSubstr(file));
        std::filesystem::remove(folder / file);
        EXPECT_THAT(error_from([&] { open_from(folder); }), refusal);
        for (const std::size_t size : {std::size_t{0}, whole.size() - 1}) {
            folder.write(file, whole.substr(0, size));
            EXPECT_THAT(error_from([&] { open_from(folder); }), refusal);
        }
        std::string altered = whole;
        altered[whole.size() / 2] ^= 1;
        folder.write(file, altered);
        EXPECT_THAT(error_from(read_all), refusal);
        folder.write(file, whole);
    }
    EXPECT_EQ(error_from(read_all), "no error");
}

}  // namespace
}  // namespace katari
