#pragma once

#include <future>
#include <utility>

#include "base/platform.hpp"

namespace katari {

/// Runs jobs one after another, in the order they are added, away from the caller's thread. The web has no other
/// thread, so there each job runs at once.
class SerialQueue {
public:
    SerialQueue() = default;
    SerialQueue(const SerialQueue&) = delete;
    SerialQueue& operator=(const SerialQueue&) = delete;
    ~SerialQueue() { wait(); }

    /// `job` must not throw.
    template <class Job>
    void add(Job job) {
        if constexpr (is_web) {
            job();
        } else {
            last_ = std::async(std::launch::async, [earlier = last_, job = std::move(job)]() mutable {
                if (earlier.valid()) earlier.wait();
                earlier = {};  // Otherwise each job would keep all those before it alive.
                job();
            });
        }
    }

    /// Blocks until every job added so far has finished.
    void wait() const {
        if (last_.valid()) last_.wait();
    }

private:
    std::shared_future<void> last_;
};

}  // namespace katari
