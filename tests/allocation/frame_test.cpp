#include <cstdlib>
#include <new>

#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace {

std::size_t allocations = 0;

void* counted_malloc(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}

}  // namespace

void* operator new(std::size_t size) {
    return counted_malloc(size);
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return counted_malloc(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace katari {
namespace {

TEST(AFrame, AllocatesNothingFromTheFirstLetterToThePrompt) {
    Rehearsal play(
        story_with("- mara: 'You *came*, %so sure% [neon]雨夜[/neon] [swing][glitch]مرحبا[/glitch][/swing] [enter "
                   "decode]abc[/enter]'"));
    sdl::Offscreen screen(play.window);
    screen.draw(play.list, play.graphics.store.textures());
    play.events.reserve(1000);
    ASSERT_GT(allocations, 0);

    const std::size_t before = allocations;
    for (int frame = 0; frame < 300; ++frame) {
        play.wait(1.0 / 60);
        screen.draw(play.list, play.graphics.store.textures());
    }
    EXPECT_EQ(allocations - before, 0);
    EXPECT_TRUE(play.stage.playthrough().prompting());
}

}  // namespace
}  // namespace katari
