#pragma once

#include "support/process.hpp"

namespace katari {

/// What a running program has used so far, from /proc.
struct Usage {
    explicit Usage(const Process& process);

    Seconds cpu{};
    Seconds main_thread{};
    double peak_mib = 0;
};

}  // namespace katari
