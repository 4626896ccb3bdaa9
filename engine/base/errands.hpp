#pragma once

#include <future>
#include <utility>

#include "base/platform.hpp"

namespace katari {

/// Runs jobs one after another, away from the caller's thread if there can be another.
class Errands {
public:
    Errands() = default;
    Errands(const Errands&) = delete;
    Errands& operator=(const Errands&) = delete;
    ~Errands() { wait(); }

    /// `job` must not throw.
    template <class Job>
    void add(Job job) {
        if constexpr (is_web) {
            job();
        } else {
            last_ = std::async(std::launch::async, [earlier = last_, job = std::move(job)]() mutable {
                if (earlier.valid()) std::exchange(earlier, {}).wait();
                job();
            });
        }
    }

    void wait() const {
        if (last_.valid()) last_.wait();
    }

private:
    std::shared_future<void> last_;
};

}  // namespace katari
