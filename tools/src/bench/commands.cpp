// Each command, from launch to exit or to its first line on screen, on stories of many shapes.
#include <fstream>

#include <fmt/format.h>

#include "corpus.hpp"
#include "support/desktop.hpp"
#include "support/translator.hpp"
#include "timing.hpp"
#include "usage.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// Each run has an empty cache. In `command`, $1 is the story and $2 a folder to write in.
void time_command(benchmark::State& state, const fs::path& story, const std::string& command) {
    time_each(state, [&] {
        const Folder out;
        Outcome outcome;
        const Seconds taken = time_of([&] {
            outcome = Process({"sh", "-c", R"(exec time -o "$2/peak" -f %M "$0" )" + command + " >/dev/null",
                               katari_program(), story, out.path()})
                          .finish(std::chrono::minutes(10));
        });
        if (outcome.status != 0) state.SkipWithError(outcome.log.substr(0, 200).c_str());
        if (outcome.status == 0) state.counters["peak_mib"] = std::stod(out.read("peak")) / 1024;
        fs::remove_all(story / "locales/de.po");
        return taken;
    });
}

void time_launch(benchmark::State& state, const fs::path& story, bool is_cached) {
    const Desktop desktop;
    const auto once = [&] {
        if (!is_cached) fs::remove_all(desktop.home / "cache/katari");
        std::optional<Launch> game;
        const Seconds taken = time_of([&] { game.emplace(desktop, story).await({{"event", "line"}}); });
        state.counters["peak_mib"] = Usage(game->process()).peak_mib;
        return taken;
    };
    once();
    time_each(state, once);
}

void time_reload(benchmark::State& state, const MadeStory& story) {
    const Desktop desktop;
    Launch game(desktop, story.path(), {"--watch"});
    game.await({{"event", "line"}});
    const std::string file = fs::exists(story / "scenes/scene_0.yaml") ? "scenes/scene_0.yaml" : "scenes/start.yaml";
    time_each(state, [&] {
        desktop.xdotool({"sleep", "0.3"});
        std::ofstream(story / file, std::ios::app) << "# Edited.\n";
        return time_of([&] { game.await({{"event", "line"}}); });
    });
}

/// The story is translated, and then each line of its first scenes is replaced by a new one.
void time_after_rewriting(benchmark::State& state) {
    constexpr std::size_t scenes_rewritten = 20;
    const MadeStory story({.lines = 130'000});
    std::multimap<std::string, std::string> texts;
    for (const Strings& scene : story.scenes) {
        for (const std::string& line : scene) texts.emplace(line, "Übersetzt.");
    }
    translate_in(story, "de", texts);
    Corpus corpus;
    for (std::size_t used = 0; used < 2 * texts.size(); ++used) corpus.line(Tongue::english);
    for (std::size_t nth = 0; nth < scenes_rewritten; ++nth) {
        std::string file = fmt::format("scene_{}:\n", nth);
        for (std::size_t line = 0; line < story.scenes[nth].size(); ++line)
            file += "- mara: " + corpus.line(Tongue::english) + '\n';
        story.write(fmt::format("scenes/scene_{}.yaml", nth), file + fmt::format("- goto: scene_{}\n", nth + 1));
    }
    time_command(state, story.path(), R"(translate "$1" de)");
}

bool add_commands() {
    const std::vector<std::pair<std::string, Shape>> shapes{
        {"100", {}},
        {"10k", {10'000}},
        {"130k", {130'000}},
        {"1300k", {1'300'000}},
        {"130k_in_four_scripts", {.lines = 130'000, .tongue = Tongue::mixed}},
        {"130k_with_1300_flags", {.lines = 130'000, .branches = true}},
        {"130k_in_one_file", {.lines = 130'000, .is_one_file = true}},
        {"130k_in_10k_files", {130'000, 13}},
        {"100k_in_one_scene", {100'000, 100'000}},
        {"130k_with_90k_voices", {.lines = 130'000, .voices = 90'000}}};
    const std::vector<std::pair<std::string, std::string>> commands{
        {"run", R"(run "$1" --json)"},
        {"check", R"(check "$1")"},
        {"test", R"(test "$1")"},
        {"graph", R"(graph "$1")"},
        {"translate", R"(translate "$1" de)"},
        {"voices", R"(voices "$1")"},
        {"pack", R"(pack "$1" --target linux -o "$2/game")"}};
    for (const auto& each : shapes) {
        const auto story = [each]() -> const MadeStory& { return story_named(each.first, each.second); };
        const int runs = each.second.lines <= 10'000 ? 5 : 1;
        add_timed("story/" + each.first + "/play", 3,
                  [story](benchmark::State& state) { time_launch(state, story().path(), true); });
        add_timed("story/" + each.first + "/play_uncached", runs,
                  [story](benchmark::State& state) { time_launch(state, story().path(), false); });
        add_timed("story/" + each.first + "/reload", 5,
                  [story](benchmark::State& state) { time_reload(state, story()); });
        for (const auto& command : commands)
            add_timed("story/" + each.first + '/' + command.first, runs, [story, command](benchmark::State& state) {
                time_command(state, story().path(), command.second);
            });
    }
    add_timed("story/130k_with_2k_rewritten/translate", 1,
              [](benchmark::State& state) { time_after_rewriting(state); });
    const std::string route = R"(record "$1" --answer Sam --choose 1,3,1,2,1 -o "$2/)";
    const std::string line = R"(preview '*No.* [neon]霓虹[/neon] %مرحبا% 😀' )";
    for (const auto& command :
         std::vector<std::pair<std::string, std::string>>{{"new", R"(new "$2/a")"},
                                                          {"check", R"(check "$1")"},
                                                          {"graph_svg", R"(graph "$1" -o "$2/a.svg")"},
                                                          {"preview_json", line + "--json"},
                                                          {"preview_png", line + R"(-o "$2/a.png")"},
                                                          {"preview_gif", line + R"(-o "$2/a.gif")"},
                                                          {"record_stills", route + "a\""},
                                                          {"record_gif", route + "a.gif\""},
                                                          {"record_mp4", route + "a.mp4\""}}) {
        add_timed("demo/" + command.first, 1, [command](benchmark::State& state) {
            time_command(state, source_path("content/demo"), command.second);
        });
    }
    return true;
}

[[maybe_unused]] const bool commands_added = add_commands();

}  // namespace
}  // namespace katari
