#pragma once

namespace katari {

/// Asks for the next few megabytes that this thread allocates to come in huge pages. Page faults are a large part of
/// starting a game. It is only a hint, and only to Linux.
void expect_large_allocations();

}  // namespace katari
