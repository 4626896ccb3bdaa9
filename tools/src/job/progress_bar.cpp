#include "job/progress_bar.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

namespace katari {

ProgressBar::ProgressBar(bool enabled) {
    if (enabled && isatty(STDERR_FILENO) != 0) thread_ = std::thread([this] { redraw_until_stopped(); });
}

ProgressBar::~ProgressBar() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    stop_requested_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void ProgressBar::start(std::string task, std::size_t total) {
    const std::scoped_lock lock(mutex_);
    task_ = std::move(task);
    total_ = total;
    done_ = 0;
}

std::string ProgressBar::row(std::chrono::seconds elapsed) const {
    if (total_ == 0) return fmt::format("{}, {} s", task_, elapsed.count());
    constexpr std::size_t bar_width = 20;
    const std::size_t done = std::min<std::size_t>(done_, total_);
    const std::string filled(done * bar_width / total_, '#');
    return fmt::format("{} [{:<{}}] {}%", task_, filled, bar_width, done * 100 / total_);
}

void ProgressBar::redraw_until_stopped() {
    constexpr std::chrono::milliseconds interval{250};
    std::chrono::milliseconds elapsed{};
    std::size_t longest = 0;  // Each row is padded to this, so that it covers those before it.
    std::unique_lock lock(mutex_);
    while (!stop_requested_.wait_for(lock, interval, [this] { return stopping_; })) {
        elapsed += interval;
        const std::string text = row(std::chrono::floor<std::chrono::seconds>(elapsed));
        longest = std::max(longest, text.size());
        std::fputs(fmt::format("\r{:<{}}", text, longest).c_str(), stderr);
    }
    if (longest > 0) std::fputs(fmt::format("\r{:<{}}\r", "", longest).c_str(), stderr);
}

}  // namespace katari
