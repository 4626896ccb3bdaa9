#pragma once

#include <utility>
#include <vector>

namespace katari {

/// While one lives, Ctrl+C and its kin are put off, so that drafts can be finished or removed. It lets the signal
/// through as it goes, so it must be made before them.
class DeferredInterruption {
public:
    DeferredInterruption();
    DeferredInterruption(const DeferredInterruption&) = delete;
    DeferredInterruption& operator=(const DeferredInterruption&) = delete;
    ~DeferredInterruption();

    static bool is_waiting();
    /// Throws `Error` if one is waiting. Long work calls it as it goes.
    static void check();

private:
    std::vector<std::pair<int, void (*)(int)>> earlier_;
};

}  // namespace katari
