#include "base/files.hpp"
#include "support/process.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Check, ReportsAndThenMends) {
    const Folder folder;
    folder.write("story.yaml", "speakers: [Mara]\n");
    folder.write("scenes/dock.yaml", "dock:   # keep\r\n  - mara: We're #1\r\n");
    const Outcome faulty = run_katari({"check", folder.path()});
    EXPECT_EQ(faulty.status, 1);
    EXPECT_THAT(faulty.output,
                testing::AllOf(StartsWith("scenes/dock.yaml:2:17: error: "), HasSubstr("- mara: 'We''re #1'")));

    Json fault = run_katari({"check", folder.path(), "--json"}).objects().at(0);
    EXPECT_TRUE(fault["message"].is_string());
    fault.erase("message");
    fault.erase("hint");
    EXPECT_EQ(fault,
              R"({"severity":"error","code":"yaml-comment","file":"scenes/dock.yaml","line":2,"column":17})"_json);

    EXPECT_EQ(run_katari({"check", "--fix", folder.path()}).status, 0);
    EXPECT_EQ(folder.read("scenes/dock.yaml"), "dock:   # keep\r\n  - mara: 'We''re #1'\r\n");
}

TEST(Check, FindsNothingWrongWithTheDemo) {
    const Outcome outcome = run_katari({"check", source_path("content/demo")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.output, "");
}

TEST(Check, NamesABrokenFontThatNothingMentions) {
    const Folder folder;
    folder.write("story.yaml", story_with("- a"));
    folder.write("fonts/Title.ttf", "junk");
    for (const char* command : {"check", "play"}) {
        const Outcome outcome = run_katari({command, folder.path()});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.output + outcome.log, HasSubstr("fonts/Title.ttf: error: Title.ttf is damaged"));
    }
}

TEST(Check, FindsNothingWrongWithTheStoriesInTheManual) {
    for (const char* name : {"README.md", "docs/story-format.md", "docs/effects.md", "docs/themes.md"}) {
        const std::string page = read_file(source_path(name));
        const std::size_t start = page.find("```yaml\n") + 8;
        EXPECT_THAT(places_and_codes(load_text(page.substr(start, page.find("```", start) - start)).diagnostics),
                    IsEmpty())
            << name;
    }
}

struct DocumentedFault {
    std::string code;
    std::string story;
};

/// Each "### `code`" of the manual, with the YAML below it.
std::vector<DocumentedFault> documented_faults() {
    const std::string page = read_file(source_path("docs/diagnostics.md"));
    std::vector<DocumentedFault> faults;
    for (std::size_t at = page.find("\n### `"); at != std::string::npos; at = page.find("\n### `", at + 1)) {
        const std::size_t example = page.find("```yaml\n", at);
        if (example > page.find("\n##", at + 1)) continue;
        faults.push_back({page.substr(at + 6, page.find('`', at + 6) - at - 6),
                          page.substr(example + 8, page.find("```", example + 8) - example - 8)});
    }
    return faults;
}

TEST(Check, EveryDocumentedExampleGivesItsCodeAndNoOther) {
    const std::vector<DocumentedFault> faults = documented_faults();
    ASSERT_GT(faults.size(), 30);
    for (const auto& [code, story] : faults) {
        const Folder folder;
        folder.write("notes.txt", "Not a picture.");
        const auto file = folder.write("a.yaml", story);
        Outcome outcome = run_katari({"check", "--json", file});
        if (outcome.output.empty()) outcome = run_katari({"run", "--json", file});
        const std::vector<Json> found = outcome.objects();
        ASSERT_EQ(found.size(), 1) << story << outcome.output;
        EXPECT_EQ(found[0].value("code", ""), code);
        EXPECT_EQ(outcome.status, found[0].value("severity", "") == "error" ? 1 : 0) << code;
    }
}

}  // namespace
}  // namespace katari
