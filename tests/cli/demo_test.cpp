#include "gettext/po_library.hpp"
#include "locale/translation_reader.hpp"
#include "support/process.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Demo, ItsPlansPlayEveryLineOptionAndEnding) {
    const Outcome outcome = run_katari({"test", source_path("content/demo"), "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.output;
    EXPECT_THAT(outcome.objects().back()["missed"], IsEmpty());
}

TEST(Demo, IsWhollyTranslatedIntoChinese) {
    const LoadedStory demo = load_story(source_path("content/demo"));
    const LoadedTranslation chinese = load_translation(demo.story, demo.theme.vocabulary, "zh", parse_po);
    EXPECT_THAT(chinese.diagnostics, IsEmpty());
    for (const Passage& passage : passages_of(demo.story)) {
        if (passage.markup != nullptr) {
            EXPECT_TRUE(chinese.places.contains(passage.markup)) << passage.source;
        } else if (passage.context.who != passage_kind::menu) {
            EXPECT_NE(chinese.translation.label(passage.context, std::string(passage.source)), passage.source);
        }
    }
}

TEST(Run, OffersInterruptionsAndQuestions) {
    const Folder folder;
    const auto story = folder.write(
        "a.yaml",
        story_with("- {ask: trust, prompt: 'How many?'}\n- {mara: '{trust}', interrupt: [No]}\n- event: done"));
    const std::vector<Json> events = run_katari({"run", story, "--json", "--answer", "3", "--choose", "2"}).objects();
    EXPECT_EQ(events.at(0), R"({"event":"ask","variable":"trust","prompt":"How many?","answer":"3"})"_json);
    EXPECT_EQ(events.at(2),
              R"j({"event":"choice","options":["No","(Hear them out)"],"picked":2,"interrupt":true})j"_json);
    EXPECT_EQ(events.at(3), R"({"event":"event","name":"done"})"_json);
    EXPECT_EQ(run_katari({"run", story, "--answer", "many"}).status, 2);
    EXPECT_EQ(run_katari({"run", story, "--json"}).objects().back()["answer"], nullptr);
}

}  // namespace
}  // namespace katari
