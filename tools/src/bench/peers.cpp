// Katari beside Ren'Py and Godot, taking turns at one story in real windows, and timed from outside.
#include <fstream>
#include <thread>

#include <fmt/format.h>

#include "contender.hpp"
#include "timing.hpp"
#include "usage.hpp"

namespace katari {
namespace {

/// One run of one engine. Each public function takes one measurement, in which less is better.
class Turn {
public:
    Turn(const Contender& contender, const MadeStory& story, const Desktop& desktop)
        : contender_(contender), story_(story), desktop_(desktop), environment_(contender.environment) {
        environment_.insert(desktop.environment.begin(), desktop.environment.end());
        std::this_thread::sleep_for(Seconds(0.3));  // The display is still tidying up after the other engine.
    }

    double launch_ms() {
        return time_of([&] { start(contender_.play("start")); }).count() * 1000;
    }
    double changed_launch_ms() {
        edit(story_.scenes.size());
        return launch_ms();
    }
    double peak_mib() {
        launch_ms();
        return usage_after(0.5).peak_mib;
    }
    double frame_cpu_ms() { return cost_of_a_frame(&Usage::cpu); }
    double frame_main_thread_ms() { return cost_of_a_frame(&Usage::main_thread); }

    double idle_percent() {
        start(contender_.play("still"));
        const Usage before = usage_after(1);
        return (usage_after(4).cpu - before.cpu) / Seconds(4) * 100;
    }

    double jump_us_a_line() {
        Launch& game = start(contender_.play("start"));
        press(contender_.jump_key);
        const double began = game.await({{"event", "mode"}}).at("time");
        return (game.await({{"event", "choice"}}).at("time").get<double>() - began) * 1e6 /
               static_cast<double>(story_.scenes.size() * story_.scenes[0].size());
    }

    double check_ms() {
        edit(story_.scenes.size());
        const auto check = [&] {
            if (const Outcome outcome = Process(contender_.check, environment_).finish(); outcome.status != 0)
                throw Error(outcome.log);
        };
        return time_of(check).count() * 1000;
    }

    /// An engine that needs a key is timed from the key.
    double reload_ms() {
        Launch& game = start(contender_.watch);
        usage_after(0.5);
        edit(1);
        if (!contender_.reload_key.empty()) {
            press(contender_.reload_key);
            game.await({{"event", "reload"}});
        }
        return time_of([&] { game.await({{"event", "line"}}); }).count() * 1000;
    }

private:
    Launch& start(const Strings& command) {
        game_.emplace(command, environment_).await({{"event", "line"}});
        return *game_;
    }

    void press(const std::string& key) const {
        desktop_.xdotool({"mousemove", "800", "300", "sleep", "0.3", "key", key});
    }

    void edit(std::size_t scenes) const {
        for (std::size_t nth = 0; nth < scenes; ++nth)
            std::ofstream(contender_.scene_file(nth), std::ios::app) << "# Edited.\n";
    }

    Usage usage_after(double seconds) {
        std::this_thread::sleep_for(Seconds(seconds));
        return Usage(game_.value().process());
    }

    /// Milliseconds of CPU for each frame: the share of a core used over three seconds, after one to settle, divided by
    /// the frame rate that the trace shows between two lines.
    double cost_of_a_frame(Seconds Usage::*kind) {
        Launch& game = start(contender_.play("shake"));
        const Usage before = usage_after(1);
        const double share = (usage_after(3).*kind - before.*kind) / Seconds(3);
        desktop_.xdotool({"mousemove", "800", "300", "sleep", "0.1", "click", "1"});
        const Json last = game.await_line("Done.");
        const std::vector<Json> events = game.events();
        const Json& first =
            *std::ranges::find_if(events, [](const Json& event) { return event.at("event") == "line"; });
        const auto passed = [&](const char* key) { return last.at(key).get<double>() - first.at(key).get<double>(); };
        return share * passed("time") * 1000 / passed("frame");
    }

    const Contender& contender_;
    const MadeStory& story_;
    const Desktop& desktop_;
    Environment environment_;
    std::optional<Launch> game_;
};

struct Contest {
    const char* name;
    std::size_t lines;
    double (Turn::*measure)();
    bool is_with_godot = false;
};

/// Measures Katari and its peer by turns, and reports each one's median and their ratio.
void hold(benchmark::State& state, const Contest& contest) {
    const MadeStory& story = story_named(fmt::format("{} lines", contest.lines), {contest.lines});
    const Folder project;
    const Desktop desktop;
    const std::array contenders{katari_with(story, contest.is_with_godot ? "gpu" : "auto"),
                                (contest.is_with_godot ? godot_with : renpy_with)(story, project)};
    // A first launch fills each engine's caches.
    for (const Contender& each : contenders) Turn(each, story, desktop).peak_mib();
    std::array<std::vector<double>, 2> results;
    for ([[maybe_unused]] auto run : state) {
        for (const std::size_t nth : {0, 1})
            results[nth].push_back((Turn(contenders[nth], story, desktop).*contest.measure)());
        state.SetIterationTime(0);
    }
    for (std::vector<double>& each : results) std::ranges::sort(each);
    const double ours = state.counters["katari"] = results[0][results[0].size() / 2];
    const double theirs = state.counters["peer"] = results[1][results[1].size() / 2];
    state.counters["ratio"] = theirs / ours;
}

bool add_peers() {
    static constexpr std::array contests{
        Contest{"renpy/100/launch_ms", 100, &Turn::launch_ms},
        Contest{"renpy/100/peak_mib", 100, &Turn::peak_mib},
        Contest{"renpy/100/shaking_frame_cpu_ms", 100, &Turn::frame_cpu_ms},
        Contest{"renpy/100/idle_percent", 100, &Turn::idle_percent},
        Contest{"godot/100/shaking_frame_main_thread_ms", 100, &Turn::frame_main_thread_ms, true},
        Contest{"renpy/10k/reload_ms", 10'000, &Turn::reload_ms},
        Contest{"renpy/100k/launch_ms", 100'000, &Turn::launch_ms},
        Contest{"renpy/100k/changed_launch_ms", 100'000, &Turn::changed_launch_ms},
        Contest{"renpy/100k/peak_mib", 100'000, &Turn::peak_mib},
        Contest{"renpy/100k/jump_us_a_line", 100'000, &Turn::jump_us_a_line},
        Contest{"renpy/100k/check_ms", 100'000, &Turn::check_ms}};
    for (const Contest& contest : contests)
        add_timed(std::string("peer/") + contest.name,
                  contest.measure == &Turn::launch_ms ? 11
                  : contest.lines == 100'000          ? 3
                                                      : 5,
                  [&contest](benchmark::State& state) { hold(state, contest); });
    return true;
}

[[maybe_unused]] const bool peers_added = add_peers();

}  // namespace
}  // namespace katari
