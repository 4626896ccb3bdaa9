#pragma once

#include <utility>
#include <vector>

namespace katari {

/// Defers SIGINT, SIGTERM and SIGHUP while it lives, so that half-written files can be finished or removed. Its
/// destructor raises any signal that came, so declare it before the objects that must clean up first.
class DeferredInterruption {
public:
    DeferredInterruption();
    DeferredInterruption(const DeferredInterruption&) = delete;
    DeferredInterruption& operator=(const DeferredInterruption&) = delete;
    ~DeferredInterruption();

    static bool is_pending();
    /// Throws `Error` if a signal is pending. Long work calls it regularly.
    static void check();

private:
    std::vector<std::pair<int, void (*)(int)>> previous_handlers_;
};

}  // namespace katari
