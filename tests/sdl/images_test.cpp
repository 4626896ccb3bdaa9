#include "sdl/images.hpp"

#include "sdl/image_header.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

Bitmap loaded_image(const std::filesystem::path& file, PixelSize size, Fit fit) {
    return sdl::load_image({&file, 1}, {.size = size, .fit = fit});
}

TEST(Images, CoverCropsAndContainPads) {
    const Folder folder;
    Bitmap wide({30, 10}, to_pixel({255, 0, 0}));
    wide.paste(Bitmap({14, 10}, to_pixel({0, 0, 255})), 8, 0);
    sdl::write_png(folder / "a.png", wide);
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
    using namespace std::string_literals;
    const Folder folder;
    const std::string png = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\xEA\x60\0\0\xEA\x60"s;
    EXPECT_THAT(error_from([&] { sdl::decode_image(folder.write("a.png", png)); }), HasSubstr("60000 by 60000"));
    EXPECT_EQ(sdl::claimed_size("\xFF\xD8\xFF\xE1\0\6\xFF\xC0zz\xFF\xC2\0\x11\x08\x01\x00\x02\x00"s),
              (PixelSize{512, 256}));
    EXPECT_EQ(sdl::claimed_size("RIFF....WEBPVP8X........\xFF\x01\0\xFF\0\0"s), (PixelSize{512, 256}));
    EXPECT_THAT(error_from([&] { sdl::decode_image(folder.write("b.png", "")); }), HasSubstr("b.png is not a PNG"));
}

}  // namespace
}  // namespace katari
