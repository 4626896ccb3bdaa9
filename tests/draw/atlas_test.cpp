#include "draw/atlas.hpp"

#include "support/testing.hpp"

namespace katari {
namespace {

SpriteImage block(std::uint32_t number, int side) {
    return {Bitmap({side, side + static_cast<int>(number % 9)}, 0x80000000 | number)};
}

TEST(Atlas, PaintsEachImageOnce) {
    TextureStore store;
    Atlas atlas(store);
    int painted = 0;
    for (int round = 0; round < 3; ++round) atlas.get({1}, [&] { return ++painted, block(1, 10); });
    EXPECT_EQ(painted, 1);
}

TEST(Atlas, StaysInBudgetAndNeverGivesTheWrongPixels) {
    constexpr std::size_t budget = 4 << 20;
    TextureStore store;
    Atlas atlas(store, budget);
    std::vector<Sprite> sprites;
    for (std::uint32_t number = 0; number < 5000; ++number) {
        sprites.push_back(
            atlas.get({number}, [&] { return block(number, number == 7 ? 300 : 10 + static_cast<int>(number % 40)); }));
    }
    EXPECT_EQ(atlas.bytes(), budget);
    EXPECT_TRUE(atlas.crowded());
    EXPECT_NE(sprites[7].texture, TextureId::none);
    EXPECT_EQ(sprites.back().texture, TextureId::none);
    for (std::uint32_t number = 0; number < sprites.size(); ++number) {
        if (sprites[number].texture == TextureId::none) continue;
        const Bitmap& page = store.textures().at(sprites[number].texture).bitmap;
        const PixelRect source = sprites[number].source;
        ASSERT_EQ(page.at(source.x, source.y), 0x80000000 | number);
        ASSERT_EQ(page.at(source.right() - 1, source.bottom() - 1), 0x80000000 | number);
    }
    atlas.clear();
    EXPECT_THAT(store.textures(), IsEmpty());
}

}  // namespace
}  // namespace katari
