#include "base/files.hpp"
#include "support/desktop.hpp"
#include "support/reference.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

void run_or_throw(const Strings& command) {
    if (const Outcome outcome = Process(command).finish(); outcome.status != 0)
        throw Error(outcome.output + outcome.log);
}

TEST(Package, TheExamplesBuildAgainstTheDebAndPlay) {
    if (!std::string_view(KATARI_SANITIZE).empty()) GTEST_SKIP() << "a host cannot link a sanitized library";
    const Folder folder;
    run_or_throw({"cpack", "--config", std::filesystem::path(KATARI_BUILD) / "CPackConfig.cmake", "-B", folder.path(),
                  "-D", "CPACK_DEBIAN_FILE_NAME=katari.deb"});
    run_or_throw({"dpkg-deb", "--extract", folder / "katari.deb", folder.path()});
    EXPECT_THAT(Process({"dpkg-deb", "--field", folder / "katari.deb", "Depends"}).finish().output,
                HasSubstr("libsdl2-2.0-0"));
    const std::filesystem::path examples = folder / "usr/share/doc/katari/docs/examples";
    run_or_throw({"cmake", "-S", examples, "-B", folder / "build", "-G", "Ninja",
                  "-DCMAKE_PREFIX_PATH=" + (folder / "usr").string()});
    run_or_throw({"cmake", "--build", folder / "build"});

    const Desktop desktop;
    Launch({folder / "usr/bin/katari", "play"}, desktop.environment).await({{"event", "screen"}, {"name", "title"}});
    {
        const Process text({folder / "build/text"}, desktop.environment);
        wait_until([&] { return std::ranges::count(desktop.screenshot().pixels, 0xFFE2041B) > 200; },
                   "the emphasised word");
    }
    Process host({folder / "build/host", examples / "shop.yaml"}, desktop.environment);
    const auto press_after = [&](const char* report, const char* key) {
        wait_until([&] { return host.output_so_far().ends_with(report); }, report);
        desktop.xdotool({"sleep", "0.5", "key", key});
    };
    press_after("12 gold, 0 lanterns\n", "1");
    press_after("7 gold, 1 lanterns\n", "F5");
    press_after("7 gold, 1 lanterns\n", "1");
    press_after("2 gold, 2 lanterns\n", "F9");
    press_after("7 gold, 1 lanterns\n", "2");
    EXPECT_EQ(host.finish().status, 0);
}

TEST(Package, TheManualQuotesTheExamplesAsTheyAre) {
    for (const char* name : {"text.cpp", "host.cpp", "shop.yaml"})
        EXPECT_THAT(read_file(source_path("docs/embedding.md")),
                    HasSubstr(read_file(source_path("docs/examples") / name)))
            << name;
}

}  // namespace

}  // namespace katari
