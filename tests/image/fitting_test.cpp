#include "image/codecs.hpp"
#include "support/testing.hpp"
#include "transcode/source_image.hpp"

namespace katari {
namespace {

constexpr Pixel red_pixel = to_pixel({255, 0, 0});
constexpr Pixel blue_pixel = to_pixel({0, 0, 255});

Bitmap loaded_image(const std::filesystem::path& file, PixelSize size, Fit fit) {
    return load_source_image({&file, 1}, {.size = size, .fit = fit});
}

Image layer_of(const Bitmap& bitmap) {
    return {to_vec(bitmap.size()), bitmap};
}

TEST(Images, CoverCropsAndContainPads) {
    const Folder folder;
    Bitmap wide({30, 10}, to_pixel({255, 0, 0}));
    wide.paste(Bitmap({14, 10}, to_pixel({0, 0, 255})), 8, 0);
    write_png(folder / "a.png", wide);
    EXPECT_THAT(loaded_image(folder / "a.png", {20, 20}, Fit::cover).pixels, Each(to_pixel({0, 0, 255})));
    const Bitmap contained = loaded_image(folder / "a.png", {60, 60}, Fit::contain);
    EXPECT_EQ(contained.at(2, 2), 0);
    EXPECT_EQ(contained.at(2, 30), to_pixel({255, 0, 0}));
}

TEST(Images, AnSvgMayStartWithALongComment) {
    const Folder folder;
    const auto file =
        folder.write("a.svg", "<!--" + std::string(5000, ' ') +
                                  R"(--><svg width="4" height="2"><rect width="4" height="2" fill="#00FF00"/></svg>)");
    EXPECT_EQ(loaded_image(file, {4, 2}, Fit::cover).at(1, 1), to_pixel({0, 255, 0}));
}

TEST(Images, AHugeSvgIsDrawnAtTheSizeNeeded) {
    const Folder folder;
    const auto file = folder.write(
        "a.svg", R"(<svg width="20000" height="20000"><rect width="20000" height="20000" fill="#00FF00"/></svg>)");
    EXPECT_EQ(loaded_image(file, {64, 36}, Fit::cover).at(30, 20), to_pixel({0, 255, 0}));
}

TEST(Images, AreRefusedByTheirHeaderIfTooLarge) {
    const Folder folder;
    write_png(folder / "a.png", Bitmap({20'000, 1}));
    EXPECT_THAT(error_from([&] { read_source_image(folder / "a.png"); }), HasSubstr("20000 by 1"));
    const auto gif = folder.write("a.gif", std::string("GIF89a\x60\xEA\x60\xEA\0\0\0", 13));
    EXPECT_THAT(error_from([&] { read_source_image(gif); }), HasSubstr("60000 by 60000"));
    EXPECT_THAT(error_from([&] { read_source_image(folder.write("b.png", "")); }), HasSubstr("b.png is not a PNG"));
}

TEST(Layers, ThatMeetLeaveNoSeamAtAnyScale) {
    Bitmap left({100, 100});
    Bitmap right = left;
    left.paste(Bitmap({50, 100}, red_pixel), 0, 0);
    right.paste(Bitmap({50, 100}, red_pixel), 50, 0);
    for (const float scale : {0.77F, 1.31F}) {
        const ImageRequest request{.size = {500, 500}, .fit = Fit::natural, .scale = scale};
        EXPECT_THAT(fit_layers({layer_of(left), layer_of(right)}, request).pixels, Each(red_pixel));
    }
}

TEST(Layers, ASmallOneIsNotStretched) {
    const Bitmap figure = fit_layers({layer_of(Bitmap({40, 100}, red_pixel)), layer_of(Bitmap({20, 20}, blue_pixel))},
                                     {.size = {500, 500}, .fit = Fit::natural});
    EXPECT_EQ(figure.size(), (PixelSize{40, 100}));
    EXPECT_EQ(std::ranges::count(figure.pixels, blue_pixel), 400);
    EXPECT_EQ(figure.at(10, 0), blue_pixel);
}

TEST(Images, OfAnyShapeComeOutAtASizeThatAGpuHolds) {
    for (const PixelSize source : {PixelSize{1, 1}, {1, 16'000}, {16'000, 1}, {1279, 720}}) {
        for (const Fit fit : {Fit::cover, Fit::overhang, Fit::top, Fit::contain, Fit::natural}) {
            const Bitmap fitted = fit_layers({layer_of(Bitmap(source, red_pixel))}, {.size = {1500, 9}, .fit = fit});
            EXPECT_THAT(fitted.pixels, Contains(red_pixel));
            EXPECT_LE(std::max(fitted.width, fitted.height), 8192);
        }
    }
}

}  // namespace
}  // namespace katari
