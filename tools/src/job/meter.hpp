#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace katari {

/// Shows how a long job is going, on one row of a terminal. A short job, or one with no terminal, shows nothing.
class Meter {
public:
    explicit Meter(bool wanted = true);
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    /// Wipes its row.
    ~Meter();

    /// With no `total`, it shows just the time taken.
    void start(std::string task, std::size_t total = 0);
    /// Any thread may call it.
    void advance(std::size_t steps = 1) { done_ += steps; }

private:
    void show();

    std::mutex lock_;
    std::condition_variable woken_;
    std::string task_;
    std::size_t total_ = 0;
    std::atomic<std::size_t> done_ = 0;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace katari
