#include "base/bytes.hpp"
#include "support/made_fonts.hpp"
#include "support/testing.hpp"
#include "support/typesetting.hpp"

namespace katari {
namespace {

/// Draws Noto Sans's "I" from a tree of paints, with a pixel for every ten units, in a palette of red, blue and grey.
class ColorGlyphs : public testing::Test {
protected:
    static constexpr int red = 0;
    static constexpr int blue = 1;
    static constexpr int grey = 2;
    static constexpr int one = 0x4000;

    /// A paint whose child, or colour line, follows its own fields.
    static std::string paint(char format, const std::string& fields, const std::string& child) {
        return format + to_bytes(4 + fields.size(), 3, ByteOrder::big) + fields + child;
    }

    static std::string solid(int color) { return '\2' + shorts({color, one}); }
    static std::string red_to_blue(char extend = 0) { return extend + shorts({2, 0, red, one, one, blue, one}); }
    std::string letter(const std::string& fill) const { return paint(10, shorts({glyph}), fill); }

    static std::string blended(const std::string& source, char mode, const std::string& backdrop) {
        return paint(32, mode + to_bytes(8 + source.size(), 3, ByteOrder::big), source + backdrop);
    }

    /// The tree's layers are the font's list, which a paint of format 1 refers to.
    void draw(const std::string& tree, const Strings& layers = {}) {
        const std::string glyphs = shorts({0, 1, glyph, 0, 10}) + tree;
        std::string list = shorts({0, static_cast<int>(layers.size())});
        std::string paints;
        for (const std::string& layer : layers) {
            list += to_bytes(4 + 4 * layers.size() + paints.size(), 4, ByteOrder::big);
            paints += layer;
        }
        const int list_at = layers.empty() ? 0 : 34 + static_cast<int>(glyphs.size());
        const std::string colr = shorts({1, 0, 0, 0, 0, 0, 0, 0, 34, 0, list_at, 0, 0, 0, 0, 0, 0}) + glyphs + list +
                                 paints + std::string(32, '\0');
        const std::string cpal = shorts({0, 3, 1, 3, 0, 14, 0, 0x0000, 0xFFFF, 0xFF00, 0x00FF, 0x8080, 0x80FF});
        const auto file =
            folder.write("a.ttf", with_tables(installed_font("Noto Sans"), {{"COLR", colr}, {"CPAL", cpal}}));
        image =
            Font(read_faces(file).at(0), {}, 0).rasterise({.glyph = static_cast<std::uint32_t>(glyph), .size = 100});
        ASSERT_TRUE(image.colored);
    }

    /// At a point in font units. The letter's stem is from 125 to 215 across, and 714 tall.
    Color at(int x, int y) const { return to_color(image.bitmap.at(x / 10 - image.left, -y / 10 - 1 - image.top)); }

    static auto is_near(Color wanted) {
        return testing::Truly([wanted](Color color) {
            return std::abs(color.red - wanted.red) + std::abs(color.green - wanted.green) +
                           std::abs(color.blue - wanted.blue) <
                       12 &&
                   color.alpha == wanted.alpha;
        });
    }

    Folder folder;
    int glyph = static_cast<int>(shared_typesetter().lay_out({"I"}, {.font = "Noto Sans"}).glyphs.at(0).id);
    GlyphImage image;
};

TEST_F(ColorGlyphs, FillTheirOutlinesLayerOverLayer) {
    draw(std::string("\1\2\0\0\0\0", 6), {letter(solid(red)), paint(14, shorts({0, 300}), letter(solid(blue)))});
    EXPECT_EQ(at(170, 150), (Color{255, 0, 0}));
    EXPECT_EQ(at(170, 500), (Color{0, 0, 255}));
    EXPECT_EQ(at(170, 900), (Color{0, 0, 255}));
    EXPECT_EQ(at(400, 150), transparent);
}

TEST_F(ColorGlyphs, HaveLinearRadialAndSweepGradients) {
    draw(letter(paint(4, shorts({0, 105, 0, 505, 100, 105}), red_to_blue())));
    EXPECT_THAT(at(170, 50), is_near({255, 0, 0}));
    EXPECT_THAT(at(170, 200), is_near({191, 0, 64}));
    EXPECT_THAT(at(170, 600), is_near({0, 0, 255}));
    draw(letter(paint(4, shorts({0, 105, 0, 505, 100, 105}), red_to_blue(2))));
    EXPECT_THAT(at(170, 600), is_near({64, 0, 191}));
    draw(letter(paint(6, shorts({175, 305, 0, 175, 305, 400}), red_to_blue())));
    EXPECT_THAT(at(170, 300), is_near({255, 0, 0}));
    EXPECT_THAT(at(170, 100), is_near({128, 0, 128}));
    draw(letter(paint(8, shorts({175, 305, -one, one}), red_to_blue())));
    EXPECT_THAT(at(170, 500), is_near({191, 0, 64}));
    EXPECT_THAT(at(170, 100), is_near({64, 0, 191}));
}

TEST_F(ColorGlyphs, AreTurnedScaledAndBlended) {
    draw(paint(26, shorts({one / 2, 170, 350}), letter(solid(red))));
    EXPECT_EQ(at(400, 350), (Color{255, 0, 0}));
    EXPECT_EQ(at(170, 150), transparent);
    draw(paint(20, shorts({one / 2}), letter(solid(red))));
    EXPECT_EQ(at(80, 200), (Color{255, 0, 0}));
    EXPECT_EQ(at(170, 500), transparent);
    constexpr char source_in = 5;
    constexpr char multiply = 23;
    draw(blended(solid(blue), source_in, letter(solid(red))));
    EXPECT_EQ(at(170, 300), (Color{0, 0, 255}));
    EXPECT_EQ(at(400, 300), transparent);
    draw(blended(letter(solid(grey)), multiply, letter(solid(red))));
    EXPECT_THAT(at(170, 300), is_near({128, 0, 0}));
}

TEST_F(ColorGlyphs, ThatHoldThemselvesAreBlank) {
    draw('\13' + shorts({glyph}));
    EXPECT_THAT(image.bitmap.pixels, Each(0));
}

}  // namespace
}  // namespace katari
