#include "base/prefetcher.hpp"

#include "support/process.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

struct Loaded {
    std::thread::id thread = std::this_thread::get_id();

    static std::size_t bytes() { return 10; }
};

TEST(Prefetcher, LoadsWhatIsExpectedOnAnotherThreadAndTheRestOnThisOne) {
    Prefetcher<int, Loaded> cache([](int) { return Loaded{}; }, 100);
    cache.expect({1, 2});
    wait_until([&] { return cache.bytes() == 20; }, "two loads");
    EXPECT_NE(cache.get(2)->thread, std::this_thread::get_id());
    EXPECT_EQ(cache.get(3)->thread, std::this_thread::get_id());
    wait_until([&] { return cache.try_get(4) != nullptr; }, "an urgent load");
}

TEST(Prefetcher, StaysWithinItsBudgetAndKeepsWhatIsExpected) {
    std::atomic<int> loads_of_first = 0;
    Prefetcher<int, Loaded> cache([&](int key) { return loads_of_first += key == 0 ? 1 : 0, Loaded{}; }, 100);
    cache.get(0);
    cache.expect({0});
    for (int key = 1; key < 100; ++key) {
        cache.get(key);
        ASSERT_LE(cache.bytes(), 100);
    }
    cache.get(0);
    EXPECT_EQ(loads_of_first, 1);
}

}  // namespace
}  // namespace katari
