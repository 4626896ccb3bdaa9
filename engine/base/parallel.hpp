#pragma once

#include <cstddef>
#include <functional>

namespace katari {

/// Calls `work(0)` to `work(count - 1)` across the machine's cores, and passes on any exception.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace katari
