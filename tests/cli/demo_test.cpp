#include "support/process.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Demo, EveryEndingCanBeReachedInBothLanguages) {
    const auto ending = [](const std::string& picks) {
        return run_katari({"run", source_path("content/demo"), "--json", "--answer", "Sam", "--choose", picks})
            .objects()
            .back()["ending"];
    };
    EXPECT_EQ(ending("1,4,1,1,1"), "Returned");
    EXPECT_EQ(ending("1,2,3,1,2,2"), "Last Stop");
    EXPECT_EQ(ending("1,4,1,2,0"), "On File");
    EXPECT_EQ(ending("2,4,1,1,1"), "物归原主");
    EXPECT_EQ(ending("2,3,3,1,2,2"), "终点站");
    EXPECT_EQ(ending("2,4,1,1,2"), "存档");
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
