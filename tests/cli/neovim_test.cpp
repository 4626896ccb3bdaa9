#include "support/process.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Neovim, GetsDiagnosticsFixesCompletionsDefinitionsAndHighlights) {
    const Folder folder;
    const std::filesystem::path story = folder / "我的 story";
    ASSERT_EQ(run_katari({"new", story}).status, 0);
    folder.write("我的 story/scenes/more.yaml",
                 "more:\n  - mara: 你好😀 We're #1\n  - mara: 再见😀 *now* {has_ticket}\n  - goto: doors\n");
    const std::string path = std::filesystem::path(katari_program()).parent_path().string() + ':' + std::getenv("PATH");
    const Outcome outcome =
        Process({"nvim", "--headless", "-n", "-i", "NONE", "-u", story / ".nvim.lua", story / "scenes/more.yaml", "-c",
                 "luafile " + source_path("tests/cli/session.lua").string()},
                {{"PATH", path}, {"XDG_CACHE_HOME", folder.path()}})
            .finish();
    ASSERT_EQ(outcome.status, 0) << outcome.log;
    EXPECT_EQ(Json::parse(outcome.output), R"({
        "fault": ["yaml-comment", "#1"],
        "fixed": "  - mara: '你好😀 We''re #1'",
        "after_the_fix": ["unreachable"],
        "highlighted": ["*", "*", "{has_ticket}"],
        "definition": ["platform.yaml", "doors:"],
        "completions": ["more", "platform", "doors"]})"_json);
}

}  // namespace

}  // namespace katari
