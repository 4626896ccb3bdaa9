#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace katari {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < std::min<std::size_t>(count, std::thread::hardware_concurrency()); ++i) {
        // With both policies, a platform that has no threads defers the call instead of failing.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, take_turns));
    }
    take_turns();
    for (auto& helper : helpers) helper.get();
}

}  // namespace katari
