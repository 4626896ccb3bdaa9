#include "base/limits.hpp"

#include "support/process.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

struct Excess {
    const char* name;
    std::map<std::string, std::string> files;
    const char* message;
};

std::string png_claiming(std::uint32_t side) {
    const std::string number{static_cast<char>(side >> 24), static_cast<char>(side >> 16), static_cast<char>(side >> 8),
                             static_cast<char>(side)};
    return std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) + number + number + std::string("\x08\x06\0\0\0", 5);
}

std::string alias_bomb() {
    std::string yaml = "a0: &a0 [x, x]\n";
    for (int level = 1; level < 30; ++level)
        yaml += fmt::format("a{0}: &a{0} [{1}x]\n", level, repeated(fmt::format("*a{}, ", level - 1), 10));
    return yaml;
}

std::vector<Excess> excesses() {
    const auto steps = [](const std::string& text) {
        return std::map<std::string, std::string>{{"story.yaml", story_with(text)}};
    };
    return {
        {"a long line", steps("- " + repeated("a", 5'000'000)), "limit of 10000"},
        {"deep spans", steps("- a" + repeated("[b]", 101) + "x" + repeated("[/b]", 101)), "limit of 100"},
        {"deep brackets", steps("- set: trust = " + repeated("(", 400) + "1" + repeated(")", 400)), "limit of 100"},
        {"a long expression", steps("- set: trust = 1" + repeated(" + 1", 100'000)), "limit of 1000"},
        {"deep YAML", {{"story.yaml", "scenes: {a: " + repeated("[", 1'000'000)}}, "limit of 100"},
        {"endless documents", {{"story.yaml", ","}}, "story.yaml:1:1"},
        {"an alias bomb", {{"story.yaml", alias_bomb()}}, "story.yaml:1:"},
        {"an alias of itself", {{"story.yaml", "scenes: &x [*x]"}}, "story.yaml:1:"},
        {"endless calls", steps("- call: start"), "limit of 1000"},
        {"a silent loop", steps("- goto: start"), "2000000"},
        {"a growing text", steps("- set: name += name\n- goto: start"), "40000"},
        {"a growing number", steps("- set: trust = trust * 10 + 1\n- goto: start"), "limit of 1000000000000000"},
        {"a huge image",
         {{"story.yaml", story_with("- background: a.png\n- a")}, {"a.png", png_claiming(60'000)}},
         "16384"},
        {"too many pixels",
         {{"story.yaml", story_with("- background: a.png\n- a")}, {"a.png", png_claiming(8000)}},
         "40 million"},
    };
}

/// The sanitizers reserve more address space than any cap would allow, and are many times slower.
Outcome check_under_caps(const Folder& story) {
    const std::string caps = std::string_view(KATARI_SANITIZE).empty() ? "ulimit -v 500000; ulimit -t 10; " : "";
    return Process({"sh", "-c", caps + R"(exec "$0" check "$1")", katari_program(), story.path()},
                   {{"MALLOC_ARENA_MAX", "1"}})
        .finish();
}

TEST(Limits, InputPastEachIsRefusedShortlyUnderAMemoryCap) {
    for (const auto& [name, files, message] : excesses()) {
        const Folder story;
        for (const auto& [file, bytes] : files) story.write(file, bytes);
        const Outcome outcome = check_under_caps(story);
        EXPECT_EQ(outcome.status, 1) << name;
        EXPECT_THAT(outcome.output, HasSubstr(message)) << name << outcome.log;
        EXPECT_LT(outcome.output.size(), 12'000) << name;
    }
}

TEST(Limits, AHugeFileIsRefusedUnread) {
    const Folder story;
    std::filesystem::resize_file(story.write("story.yaml", ""), 8 * limits::file_bytes);
    const Outcome outcome = check_under_caps(story);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output + outcome.log, HasSubstr("256 MiB"));
}

TEST(Limits, AHugeSvgNeedsNoMoreThanASmallOne) {
    const Folder story;
    story.write("story.yaml", story_with("- background: a.svg\n- a"));
    story.write("a.svg", R"(<svg width="20000" height="20000"><rect width="20000" height="20000"/></svg>)");
    EXPECT_EQ(check_under_caps(story).status, 0);
}

}  // namespace

}  // namespace katari
