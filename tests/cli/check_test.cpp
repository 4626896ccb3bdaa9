#include <set>
#include <sstream>

#include "base/files.hpp"
#include "support/process.hpp"
#include "support/props.hpp"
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
    const Outcome outcome = run_katari({"check", "--json", source_path("content/demo")});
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

TEST(Check, CountsWordsAndReadingTimeBySpeaker) {
    const Folder folder;
    const auto story =
        folder.write("a.yaml", story_with("- mara: It's *four* o'clock — go.\n- 小明: 四点了，OK。\n- mara: Now."));
    EXPECT_THAT(run_katari({"check", story}).output, testing::ContainsRegex("mara +2 +5 +0:00:0[2-5]\n小明 +1 +4 "));
    EXPECT_EQ(run_katari({"check", story, "--json", "--words"}).objects().at(1)["words"], 4);
    folder.write("a.yaml", story_with("- 'Wait...what, {name}? Well--[if paid]a well-known[else]no[/if] 3.5…so.'"));
    EXPECT_EQ(run_katari({"check", story, "--json", "--words"}).objects().back()["words"], 8);
}

TEST(Check, MeasuresEachLineInTheLayoutsThatItIsSeenIn) {
    const Props props;
    const std::string line = repeated("word ", 24) + '\n';
    props.load("- mara: " + line + "- layout: bubble\n- mara: " + repeated("word ", 17) + "\n- layout: page\n- " + line,
               "  base: neon-noir");
    Strings spills;
    for (const Json& fault : run_katari({"check", props.path(), "--json"}).objects()) {
        if (fault["code"] == "line-spills") spills.push_back(fault["message"]);
    }
    EXPECT_THAT(spills, ElementsAre("this line takes 2 pages of its box"));
}

TEST(Check, MeasuresLinesWithWhatTheyJoinOnlyWhereThatIsCertain) {
    const Folder folder;
    const auto spills = [&](const std::string& steps) {
        const auto faults = run_katari({"check", folder.write("a.yaml", story_with(steps)), "--json"}).objects();
        return std::ranges::count_if(faults, [](const Json& fault) { return fault["code"] == "line-spills"; });
    };
    const std::string words = repeated("word ", 20);
    const std::string joined = "'[join]" + words + "'";
    EXPECT_EQ(spills("- " + words + "\n- set: trust = 1\n" + repeated("- " + joined + '\n', 2)), 1);
    EXPECT_EQ(spills(fmt::format("- One.\n- {{if: paid, say: {0}}}\n- {{if: not paid, say: {0}}}\n- {0}", joined)), 0);
}

TEST(Check, NamesStrayFilesButNotTheTargetOfALink) {
    const Props props;
    std::filesystem::create_symlink("sky.svg", props / "link.svg");
    props.load("- background: link.svg");
    props.write("locales/german.po", "");
    EXPECT_THAT(run_katari({"check", props.path(), "--json"}).output,
                testing::AllOf(HasSubstr("sea.svg"), HasSubstr("german.po"), Not(HasSubstr("sky.svg"))));
}

struct DocumentedFault {
    std::string code;
    std::map<std::string, std::string> files;
};

/// Each "### `code`" of the manual, with the files below it. A fence names its file, unless that is story.yaml.
std::vector<DocumentedFault> documented_faults() {
    const std::string page = read_file(source_path("docs/diagnostics.md"));
    std::vector<DocumentedFault> faults;
    for (std::size_t at = page.find("\n### `"); at != std::string::npos; at = page.find("\n### `", at + 1)) {
        faults.push_back({page.substr(at + 6, page.find('`', at + 6) - at - 6)});
        for (std::size_t fence = page.find("\n```", at); fence < page.find("\n##", at + 1);
             fence = page.find("\n```", fence + 1)) {
            const std::size_t body = page.find('\n', fence + 1) + 1;
            const std::string info = page.substr(fence + 4, body - fence - 5);
            fence = page.find("\n```", body);
            const std::string text = page.substr(body, fence + 1 - body);
            faults.back().files[info == "yaml" ? "story.yaml" : info.substr(info.find(' ') + 1)] = text;
        }
    }
    return faults;
}

TEST(Check, EveryDocumentedExampleGivesItsCodeAndNoOther) {
    for (const auto& [code, files] : documented_faults()) {
        const Folder folder;
        for (const auto& [name, text] : files) folder.write(name, text);
        if (files.contains("make.sh")) Process({"sh", "-c", "cd \"$0\" && . ./make.sh", folder.path()}).finish();
        const Outcome outcome =
            run_katari({files.contains("tests/plans.yaml") ? "test" : "check", "--json", folder.path()});
        std::vector<Json> found = outcome.objects();
        std::erase_if(found, [](const Json& each) { return each.contains("event"); });
        ASSERT_EQ(found.size(), 1) << code << outcome.output << outcome.log;
        EXPECT_EQ(found[0].value("code", ""), code);
        EXPECT_EQ(outcome.status, found[0].value("severity", "") == "error" ? 1 : 0) << code;
    }
}

/// A code is the first or second thing in the braces of a fault, or is given to one of the functions that make them.
TEST(Check, EveryCodeInTheSourceIsDocumented) {
    std::set<std::string> documented;
    for (const DocumentedFault& fault : documented_faults()) documented.insert(fault.code);
    const Outcome found =
        Process(
            {"grep", "-rhoP",
             R"re((Fault\{|\{\{|report\(\{|push_back\(\{|error\(|warn\(|Error\(|code = |Severity::\w+, )"\K[a-z]+(-[a-z]+)+(?=",))re",
             source_path("engine"), source_path("tools/src/check"), source_path("tools/src/routes"),
             source_path("tools/src/author")})
            .finish();
    std::istringstream codes(found.output);
    std::size_t count = 0;
    for (std::string code; codes >> code; ++count) EXPECT_THAT(documented, Contains(code));
    EXPECT_GT(count, 60);
}

}  // namespace
}  // namespace katari
