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
    // glibc gives the first block this large a mapping of its own. Freeing it raises glibc's threshold for that, so the
    // second block comes from the heap. The advice stays on that part of the heap after the block is freed.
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
