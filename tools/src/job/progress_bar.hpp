#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

/// This module is what a command needs from the system while it does a long job. `ProgressBar` shows how the job is
/// going, `DeferredInterruption` holds back Ctrl+C until half-written files are dealt with, `Subprocess` runs a program
/// such as ffmpeg, and `prepare_console` makes a Windows console behave like other terminals.
namespace katari {

/// Shows how a long job is going, on one row of a terminal. A short job, or one with no terminal, shows nothing.
class ProgressBar {
public:
    explicit ProgressBar(bool enabled = true);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    /// Erases its row.
    ~ProgressBar();

    /// Starts a task of `total` steps. With no `total`, it shows just the time taken.
    void start(std::string task, std::size_t total = 0);
    /// Any thread may call it.
    void advance(std::size_t steps = 1) { done_ += steps; }

private:
    void redraw_until_stopped();
    std::string row(std::chrono::seconds elapsed) const;

    std::mutex mutex_;
    std::condition_variable stop_requested_;
    std::string task_;
    std::size_t total_ = 0;
    std::atomic<std::size_t> done_ = 0;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace katari
