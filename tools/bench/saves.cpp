// The time from saving, or from loading in a menu, to the next frame in a real window, with a backdrop and `history`
// lines to roll back through.
#include <SDL.h>
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "base/files.hpp"
#include "game/player.hpp"
#include "game/screens.hpp"
#include "live/editions.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// A game that has been played for a while and saved, in a folder of its own.
class SavedGame {
public:
    SavedGame(std::int64_t lines, std::int64_t played) {
        fs::create_directories(folder_);
        SDL_setenv("XDG_DATA_HOME", folder_.c_str(), 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        write_file(folder_ / "sky.svg",
                   R"(<svg width="1280" height="720"><circle cx="640" cy="300" r="500" fill="#345"/></svg>)");
        std::string yaml = "speakers: [Mara]\nscenes:\n  s0:\n  - {background: sky.svg, with: cut}\n";
        for (std::int64_t line = 1; line <= lines; ++line) {
            yaml += fmt::format("  - mara: The tram that leaves at {} is never the one you were waiting for.\n", line);
            if (line % 100 == 0) yaml += fmt::format("  - goto: s{0}\n  s{0}:\n", line / 100);
        }
        write_file(folder_ / "story.yaml", yaml + "  - Done.\n");
        player_
            .emplace(open_edition(load_story(folder_), insist_on({})).edition,
                     PlayerOptions{{.scene = "s0"}, {"text_speed=0"}})
            .step();
        for (std::int64_t line = 1; line < played; ++line) player_->game().handle(KeyInput{"Pad B"}, {});
        save();
    }

    ~SavedGame() {
        player_.reset();
        std::error_code ignored;
        fs::remove_all(folder_, ignored);
    }

    /// Each gives how long it took to answer with a frame.
    double save() {
        return frame_after([](Game& game) { game.save(quick_slot); });
    }

    double load() {
        frame_after([](Game& game) { game.open(load_screen); });
        return frame_after([](Game& game) { game.load(quick_slot); });
    }

private:
    double frame_after(void (*deed)(Game&)) {
        Player& player = player_.value();
        SDL_Delay(100);
        const Clock clock;
        deed(player.game());
        SDL_Event key{.key = {.type = SDL_KEYUP, .keysym = {.sym = SDLK_z}}};
        SDL_PushEvent(&key);
        player.step();
        const double taken = clock.real().count();
        player.game().data().slots.value().wait();
        return taken;
    }

    fs::path folder_ = fs::temp_directory_path() / fmt::format("katari-bench-{}", SDL_GetPerformanceCounter());

    std::optional<Player> player_;
};

void to_next_frame(benchmark::State& state, double (SavedGame::*deed)()) {
    SavedGame game(state.range(0), state.range(1));
    double longest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double taken = (game.*deed)();
        state.SetIterationTime(taken);
        longest = std::max(longest, taken);
    }
    state.counters["longest_ms"] = longest * 1000;
}

void over_sizes(benchmark::internal::Benchmark* run) {
    run->ArgNames({"lines", "history"})->Args({100, 50})->Args({100'000, 128})->Args({100'000, 1200});
    run->UseManualTime()->Iterations(20)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(to_next_frame, save, &SavedGame::save)->Apply(over_sizes);
BENCHMARK_CAPTURE(to_next_frame, load, &SavedGame::load)->Apply(over_sizes);

}  // namespace
}  // namespace katari
