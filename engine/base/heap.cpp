#include "base/heap.hpp"

#include <cstdlib>
#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace katari {

void expect_large_allocations() {
#ifdef __linux__
    constexpr std::size_t huge_page = 2 << 20;
    constexpr std::size_t expected = 7 * huge_page;
    // glibc maps the first such block by itself. Once that is freed, it takes them from the heap, and keeps them.
    for (int round = 0; round < 2; ++round) {
        std::size_t room = expected + huge_page;
        void* const block = std::malloc(room);
        if (void* start = block; block != nullptr)
            madvise(std::align(huge_page, expected, start, room), expected, MADV_HUGEPAGE);
        std::free(block);
    }
#endif
}

}  // namespace katari
