#include "base/files.hpp"
#include "support/process.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// Saves each file that the tutorial names, runs each of its commands, and makes the two edits that it asks for in
/// words.
TEST(Tutorial, CanBeFollowedWordForWord) {
    const Folder home;
    const auto edit = [&](const std::string& file, const std::string& from, const std::string& to) {
        std::string text = home.read("last-train/" + file);
        home.write("last-train/" + file, text.replace(text.find(from), from.size(), to));
    };
    const std::string page = read_file(source_path("docs/tutorial.md"));
    const Environment path{{"PATH", std::filesystem::path(katari_program()).parent_path().string() + ":/usr/bin:/bin"}};
    std::vector<Outcome> outcomes;
    for (std::size_t fence = page.find("\n```"); fence != std::string::npos; fence = page.find("\n```", fence + 1)) {
        const std::size_t start = page.find('\n', fence + 1) + 1;
        const std::string info = page.substr(fence + 4, start - fence - 5);
        fence = page.find("\n```", start);
        const std::string body = page.substr(start, fence + 1 - start);
        if (info.ends_with("tests/endings.yaml")) {
            EXPECT_THAT(run_katari({"check", home / "last-train"}).output, HasSubstr("no route"));
            edit("scenes/platform.yaml", "end: Left Behind", "goto: kiosk");
            EXPECT_EQ(run_katari({"check", "--json", home / "last-train"}).output, "");
        }
        if (body.starts_with("katari check --fix")) {
            EXPECT_THAT(run_katari({"check", home / "last-train"}).output, HasSubstr("- oda: 'Tea: one coin.'"));
        }
        if (info == "sh")
            outcomes.push_back(
                Process({"sh", "-c", R"(cd "$0"; cd last-train 2>/dev/null; )" + body, home.path()}, path).finish());
        if (info == "po") edit("locales/de.po", body.substr(0, body.find('\n')) + "\nmsgstr \"\"\n", body);
        if (info.find(' ') != std::string::npos) home.write("last-train/" + info.substr(info.find(' ') + 1), body);
    }
    ASSERT_EQ(outcomes.size(), 6);
    EXPECT_THAT(outcomes[1].output, HasSubstr("no speaker or step `oda`"));
    EXPECT_THAT(outcomes[2].output, HasSubstr("no route reaches the scene `kiosk`"));
    EXPECT_EQ(outcomes[2].status, 0);
    EXPECT_THAT(outcomes[3].output,
                testing::AllOf(HasSubstr("passed Tea costs"), HasSubstr("not played: scenes/kiosk.yaml")));
    EXPECT_EQ(outcomes[3].status, 0);
    EXPECT_THAT(outcomes[5].output, testing::AllOf(HasSubstr("etwas verpasst."), HasSubstr("Warm")));
}

}  // namespace

}  // namespace katari
