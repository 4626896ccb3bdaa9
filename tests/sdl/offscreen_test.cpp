#include "sdl/offscreen.hpp"

#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Offscreen, CopiesAPictureAsLargeAsTheDisplayPixelForPixel) {
    constexpr PixelSize size{1920, 1080};
    Bitmap backdrop(size);
    for (std::size_t i = 0; i < backdrop.pixels.size(); ++i)
        backdrop.pixels[i] = static_cast<Pixel>(i) | to_pixel(black);
    TextureStore store;
    const Picture picture(store, backdrop);
    sdl::Offscreen offscreen(size);
    EXPECT_TRUE(offscreen.draw({placed(picture, {})}, store.textures()).pixels == backdrop.pixels);
}

TEST(Offscreen, AddsAFillThatAsksToBeAdded) {
    const Quad ground{.target = {0, 0, 4, 4}, .color = {100, 0, 0, 255}};
    const Quad light{.target = {0, 0, 4, 4}, .color = {50, 60, 0, 255}, .blend = Blend::add};
    Textures none;
    sdl::Offscreen offscreen({4, 4});
    EXPECT_THAT(offscreen.draw({ground, light}, none).pixels, Each(to_pixel({150, 60, 0, 255})));
}

}  // namespace
}  // namespace katari
