#include "draw/damage.hpp"

#include "sdl/offscreen.hpp"
#include "support/reference.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

TEST(Damage, CoversOnlyWhatMoved) {
    const DrawList before{{{0, 0, 1280, 720}}, {{100, 100, 10, 10}}, {{900, 600, 10, 10}}};
    DrawList after = before;
    Damage damage({1280, 720});
    damage.add_difference(before, after);
    EXPECT_THAT(damage.areas(), IsEmpty());
    after[1].target.x += 2;
    damage.add_difference(before, after);
    EXPECT_THAT(damage.areas(), ElementsAre(PixelRect{100, 100, 12, 10}));
}

TEST(DamageProperty, RedrawingChangesGivesTheSamePixelsAsDrawingAfresh) {
    constexpr PixelSize size{240, 160};
    std::mt19937 random(4);
    const auto number = [&](float most) { return static_cast<float>(random() % 1000) / 1000 * most; };
    TextureStore store;
    Bitmap noise({16, 16});
    for (Pixel& pixel : noise.pixels) pixel = static_cast<Pixel>(random());
    const Picture picture(store, noise);
    const auto random_quad = [&] {
        Quad quad = placed(picture, {}, to_color(static_cast<Pixel>(random())));
        quad.target = {number(260) - 20, number(180) - 20, 16, 16};
        if (random() % 3 == 0) quad.target.width = 1 + number(60);
        if (random() % 3 == 0) quad.angle = number(6);
        if (random() % 4 == 0) quad.blend = Blend::add;
        if (random() % 6 == 0) quad.texture = TextureId::none;
        return quad;
    };
    sdl::Offscreen running(size);
    DrawList list{{{0, 0, 240, 160}, black}, random_quad(), random_quad()};
    for (int frame = 0; frame < 300; ++frame) {
        list.insert(list.begin() + 1 + static_cast<int>(random() % (list.size() - 1)), random_quad());
        if (list.size() > 25) list.erase(list.begin() + 1 + static_cast<int>(random() % 20));
        list[1 + random() % (list.size() - 1)] = random_quad();
        ASSERT_EQ(
            share_differing(running.draw(list, store.textures()), sdl::Offscreen(size).draw(list, store.textures()), 0),
            0)
            << frame;
    }
}

}  // namespace
}  // namespace katari
