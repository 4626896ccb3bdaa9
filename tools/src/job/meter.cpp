#include "job/meter.hpp"

#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

namespace katari {

Meter::Meter(bool wanted) {
    if (wanted && isatty(STDERR_FILENO) != 0) thread_ = std::thread([this] { show(); });
}

Meter::~Meter() {
    {
        const std::scoped_lock held(lock_);
        stopping_ = true;
    }
    woken_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void Meter::start(std::string task, std::size_t total) {
    const std::scoped_lock held(lock_);
    task_ = std::move(task);
    total_ = total;
    done_ = 0;
}

void Meter::show() {
    constexpr std::chrono::milliseconds interval{250};
    constexpr std::size_t bar = 20;
    std::size_t longest = 0;
    std::unique_lock held(lock_);
    for (int ticks = 1; !woken_.wait_for(held, interval, [this] { return stopping_; }); ++ticks) {
        const std::size_t done = std::min<std::size_t>(done_, total_);
        const std::string row = total_ == 0
                                    ? fmt::format("{}, {} s", task_, (interval * ticks).count() / 1000)
                                    : fmt::format("{} [{:<{}}] {}%", task_, std::string(done * bar / total_, '#'), bar,
                                                  done * 100 / total_);
        longest = std::max(longest, row.size());
        std::fputs(fmt::format("\r{:<{}}", row, longest).c_str(), stderr);
    }
    if (longest > 0) std::fputs(fmt::format("\r{:<{}}\r", "", longest).c_str(), stderr);
}

}  // namespace katari
