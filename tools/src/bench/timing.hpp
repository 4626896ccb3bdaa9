#pragma once

#include <functional>

#include <benchmark/benchmark.h>

#include "support/process.hpp"

/// The benchmarks behind the manual's figures, on Google Benchmark. Each source file that measures something registers
/// its benchmarks as the program starts. They run on stories and lines that corpus.hpp generates, and most time the
/// real program or a real window, so they report their own time through the helpers here.
namespace katari {

/// Adds a benchmark of `runs` runs, each of which gives its own time. It may set counters.
inline void add_timed(const std::string& name, int runs, std::function<void(benchmark::State&)> body) {
    const auto guarded = [body = std::move(body)](benchmark::State& state) {
        try {
            body(state);
        } catch (const Error& error) {
            state.SkipWithError(error.what());
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), guarded)
        ->UseManualTime()
        ->Iterations(runs)
        ->Unit(benchmark::kMillisecond);
}

/// Runs `once` for each run, and reports the slowest beside the mean.
inline void time_each(benchmark::State& state, const std::function<Seconds()>& once) {
    double worst = 0;
    for ([[maybe_unused]] auto run : state) {
        const double taken = once().count();
        state.SetIterationTime(taken);
        worst = std::max(worst, taken);
    }
    state.counters["worst_ms"] = worst * 1000;
}

inline Seconds time_of(const std::function<void()>& callback) {
    const auto began = std::chrono::steady_clock::now();
    callback();
    return std::chrono::steady_clock::now() - began;
}

}  // namespace katari
