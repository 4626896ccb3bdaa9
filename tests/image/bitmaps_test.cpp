#include <lcms2.h>

#include "base/bytes.hpp"
#include "base/handle.hpp"
#include "pictures.hpp"

namespace katari {
namespace {

class Bitmaps : public Pictures {
protected:
    /// How far Katari's picture is from ImageMagick's, with the further `options`.
    int difference_from_imagemagick(const std::string& name, const std::string& options = "") const {
        run(fmt::format("convert {} -auto-orient {} -colorspace sRGB -depth 8 -strip PNG32:expected.png", name,
                        options));
        return difference(shown(name), read_bitmap(folder / "expected.png"));
    }

    void save_profile(cmsHPROFILE made, const std::string& name) const {
        const Handle<void, cmsCloseProfile> profile(made);
        ASSERT_TRUE(cmsSaveProfileToFile(profile.get(), (folder / name).c_str()));
    }

    /// ImageMagick's rose, with an alpha that varies.
    static constexpr const char* clear_rose =
        "rose: '(' -size 70x46 gradient: ')' -alpha off -compose CopyOpacity -composite";
};

TEST_F(Bitmaps, OfEveryKindLookAsImageMagickDrawsThem) {
    const std::map<std::string, std::string> kinds{
        {"palette.png", "rose: -colors 16 -define png:color-type=3"},
        {"interlaced.png", std::string(clear_rose) + " -interlace PNG"},
        {"deep.png", std::string(clear_rose) + " -depth 16 -define png:bit-depth=16 -strip"},
        {"deep-interlaced.png", "rose: -depth 16 -define png:bit-depth=16 -interlace PNG"},
        {"grey.png", "rose: -colorspace Gray"},
        {"grey-alpha.png", std::string(clear_rose) + " -colorspace Gray -define png:color-type=4"},
        {"grey-key.png",
         "-size 8x8 xc:gray50 -fill white -draw 'point 1,1' -transparent white -depth 8 -define png:color-type=0"},
        {"one-bit.png", "rose: -monochrome"},
        {"plain.jpg", "rose: -sampling-factor 4:2:0"},
        {"odd.jpg", "rose: -sampling-factor 3x1"},
        {"progressive.jpg", "rose: -interlace JPEG"},
        {"grey.jpg", "rose: -colorspace Gray"},
        {"lossy.webp", "rose:"},
        {"lossless.webp", std::string(clear_rose) + " -define webp:lossless=true"},
        {"interlaced.gif", "rose: -interlace GIF"},
        {"clear.gif", clear_rose}};
    for (const auto& [name, recipe] : kinds) {
        run(fmt::format("convert {} {}", recipe, name));
        EXPECT_LE(difference_from_imagemagick(name), 1) << name;
    }
    run("convert rose: ppm:- | cjpeg -arithmetic > arithmetic.jpg; djpeg arithmetic.jpg | convert - -strip "
        "expected.png");
    EXPECT_EQ(difference(shown("arithmetic.jpg"), read_bitmap(folder / "expected.png")), 0);
    run("convert rose: -repage 100x80+20+10 part.gif");
    EXPECT_LE(difference_from_imagemagick("part.gif", "-background none -flatten"), 1);
}

TEST_F(Bitmaps, APhotographIsUprightHoweverItWasHeld) {
    using namespace std::string_literals;
    run("convert rose: -blur 0x2 stored.jpg");
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const std::string exif = "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0\0\0\0\0"s;
        folder.write(
            "a.jpg",
            folder.read("stored.jpg").insert(2, "\xFF\xE1" + to_bytes(exif.size() + 2, 2, ByteOrder::big) + exif));
        EXPECT_LE(difference_from_imagemagick("a.jpg"), 12) << int{orientation};
        EXPECT_EQ(shown("a.jpg").width, orientation > 4 ? 46 : 70);
    }
}

TEST_F(Bitmaps, InksAndProfilesBecomeSrgb) {
    run("convert rose: -blur 0x2 -colorspace CMYK inks.jpg");
    EXPECT_LE(difference_from_imagemagick("inks.jpg"), 12);

    const Handle<cmsToneCurve, cmsFreeToneCurve> curve(cmsBuildGamma(nullptr, 1.6));
    const std::array curves{curve.get(), curve.get(), curve.get()};
    const cmsCIExyY daylight{0.3127, 0.329, 1};
    const cmsCIExyYTRIPLE wide{{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}};
    save_profile(cmsCreateRGBProfile(&daylight, &wide, curves.data()), "wide.icc");
    save_profile(cmsCreateGrayProfile(cmsD50_xyY(), curve.get()), "grey.icc");
    save_profile(cmsCreate_sRGBProfile(), "srgb.icc");
    run(fmt::format("convert {} -profile wide.icc wide.png", clear_rose));
    run("convert rose: -blur 0x2 -profile wide.icc wide.jpg; convert rose: -profile wide.icc wide.webp");
    run("convert rose: -colorspace Gray -profile grey.icc grey.png");
    for (const std::string name : {"wide.png", "wide.jpg", "wide.webp", "grey.png"}) {
        EXPECT_LE(difference_from_imagemagick(name, "-profile srgb.icc"), 12) << name;
        EXPECT_GT(difference_from_imagemagick(name, "-strip"), 20) << name;
    }

    // One that is sRGB already is not encoded a second time.
    run("convert rose: -profile srgb.icc srgb.jpg");
    EXPECT_EQ(difference_from_imagemagick("srgb.jpg"), 0);
}

TEST_F(Bitmaps, APngsOwnDescriptionOfItsColoursCounts) {
    using namespace std::string_literals;
    run("convert -size 4x4 'xc:#C06030' -strip PNG24:plain.png");
    const auto color_with = [this](const std::string& chunk) {
        folder.write(
            "a.png",
            folder.read("plain.png").insert(33, to_bytes(chunk.size() - 4, 4, ByteOrder::big) + chunk + "sum."));
        return to_color(shown("a.png").at(0, 0));
    };
    EXPECT_EQ(color_with("gAMA" + to_bytes(45'455, 4, ByteOrder::big)), (Color{0xC0, 0x60, 0x30}));
    EXPECT_NEAR(color_with("gAMA" + to_bytes(100'000, 4, ByteOrder::big)).green, 165, 1);
    const Color from_p3 = color_with("cICP\x0C\x0D\0\1"s);
    EXPECT_NEAR(from_p3.red, 0xCE, 1);
    EXPECT_NEAR(from_p3.blue, 0x1E, 2);
}

TEST_F(Bitmaps, APackHasNothingOfWhatWasErased) {
    run("convert rose: -alpha set -channel A -fx 'i < 20' +channel PNG32:erased.png");
    EXPECT_NE(shown("erased.png").at(40, 20), 0);
    EXPECT_EQ(draw_image(decode_packed_image(pack_image(folder / "erased.png"), ""), 1).at(40, 20), 0);
}

TEST_F(Bitmaps, ThatMoveOrAreCutShortAreRefused) {
    run("convert rose: '(' rose: -flip ')' moving.gif; ffmpeg -v error -i moving.gif -f apng moving.png");
    run("ffmpeg -v error -i moving.gif moving.webp");
    for (const std::string name : {"moving.gif", "moving.png", "moving.webp"})
        EXPECT_THAT(refusal(name), HasSubstr(name + " is animated"));
    for (const std::string name : {"a.png", "a.jpg", "a.webp", "a.gif"}) {
        run("convert rose: " + name);
        const std::string whole = folder.read(name);
        for (const std::size_t size : {std::size_t{5}, std::size_t{30}, whole.size() * 3 / 4}) {
            folder.write(name, whole.substr(0, size));
            EXPECT_THAT(refusal(name), HasSubstr(name)) << size;
        }
    }
}

}  // namespace
}  // namespace katari
