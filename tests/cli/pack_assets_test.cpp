#include "base/files.hpp"
#include "image/image.hpp"
#include "packed/packed_story.hpp"
#include "packing.hpp"
#include "sound/sound_file.hpp"
#include "support/made_fonts.hpp"
#include "support/stories.hpp"
#include "transcode/source_image.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

class PackedAssets : public Packing {
protected:
    /// Runs a command in the story's folder.
    void make(const std::string& command) const {
        const Outcome outcome = Process({"sh", "-ec", "cd \"$0\"; " + command, story.path()}).finish();
        ASSERT_EQ(outcome.status, 0) << command << '\n' << outcome.log;
    }

    void pack_with_steps(const std::string& step, const Strings& files) const {
        story.write("story.yaml",
                    fmt::format("id: a\nscenes: {{a: [{0}: {1}, Hi]}}", step, fmt::join(files, ", " + step + ": ")));
        const Outcome outcome = pack();
        ASSERT_EQ(outcome.status, 0) << outcome.log;
    }

    /// The family that draws the first letter of a line, once `story.yaml` with `header` is packed.
    std::string family_after_packing(const std::string& header) const {
        story.write("story.yaml", "id: a\n" + header + "scenes: {a: [mara: Hi, Ho]}");
        const Outcome outcome = pack();
        EXPECT_EQ(outcome.status, 0) << outcome.log;
        const std::shared_ptr<StoryBundle> bundle = open_packed(game / "game");
        const Glyph glyph = bundle->typesetter->lay_out({"Ho"}, {.font = bundle->theme.text.font}).glyphs.at(0);
        EXPECT_FALSE(glyph.font->rasterise({.glyph = glyph.id, .size = 30}).bitmap.empty());
        return glyph.font->family();
    }
};

TEST_F(PackedAssets, ImagesKeepTheirPixelsAndLoseTheirMetadata) {
    make("for name in a.png a.jpg a.gif; do convert rose: -set comment secret $name; printf secret >> $name; done");
    make("convert rose: a.webp; convert rose: -colorspace CMYK -set comment secret inks.jpg");
    story.write("a.webp", story.read("a.webp") + std::string("EXIF\6\0\0\0secret", 14));
    const std::string root =
        R"(<!-- secret --><svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="secret" width="16" height="9"
        inkscape:export-filename="/home/secret"><title>secret</title><metadata>secret</metadata>)";
    story.write("a.svg", root + R"(<rect id="secret" inkscape:label="secret" width="8" height="9"/></svg>)");
    story.write(
        "hidden.svg",
        root + R"(<circle r="5"/><g display="none"><text>secret</text><image href="/home/secret.png"/></g></svg>)");
    const Strings files{"a.png", "a.jpg", "a.gif", "a.webp", "inks.jpg", "a.svg", "hidden.svg"};
    pack_with_steps("background", files);
    for (const std::string& name : files) {
        const std::filesystem::path packed = game / "game/story" / name;
        const std::filesystem::path source = story / name;
        EXPECT_THAT(read_file(packed), Not(HasSubstr("secret"))) << name;
        const ImageRequest request{.size = {200, 100}};
        EXPECT_EQ(load_packed_image({&packed, 1}, request).pixels, load_source_image({&source, 1}, request).pixels)
            << name;
    }
}

TEST_F(PackedAssets, SoundsKeepTheirSamplesAndLoopsAndLoseTheirTags) {
    // A tag this long fills more than one page of an Ogg file.
    const std::string tags =
        "-metadata LOOPSTART=1000 -metadata LOOPLENGTH=3000 -metadata artist=secret -metadata comment=" +
        repeated("secret", 12'000);
    const Strings files{"a.wav", "a.ogg", "a.opus", "a.flac", "a.mp3", "a.aiff"};
    for (const std::string& name : files) {
        const char* more = name == "a.wav"   ? "-write_bext 1 -metadata originator=secret"
                           : name == "a.mp3" ? "-write_id3v1 1"
                                             : "";
        make(fmt::format("ffmpeg -v error -f lavfi -i sine=d=2 {} {} {}",
                         name == "a.aiff" ? "-metadata comment=secret" : tags, more, name));
    }
    story.write("a.mp3", story.read("a.mp3") + "LYRICSBEGINAUT00006secret000025LYRICS200");
    pack_with_steps("music", files);
    for (const std::string& name : files) {
        EXPECT_THAT(story.read(name), HasSubstr("secret")) << name;
        EXPECT_THAT(read_file(game / "game/story" / name), Not(HasSubstr("secret"))) << name;
        const Clip packed = decode_sound(game / "game/story" / name);
        EXPECT_TRUE(std::ranges::equal(packed.samples, decode_sound(story / name).samples, {}, &StereoSample::left,
                                       &StereoSample::left))
            << name;
        if (name == "a.wav" || name == "a.mp3" || name == "a.aiff") continue;
        EXPECT_EQ(packed.loop.begin, 1000) << name;
        EXPECT_EQ(packed.loop.end, 4000) << name;
    }
}

TEST_F(PackedAssets, ASoundIsHeardWholeOrRefusedAndNoLibraryPrints) {
    make("ffmpeg -v error -f lavfi -i 'anoisesrc=d=1,apad=whole_dur=8' -q:a 2 -write_xing 0 uneven.mp3");
    make("for name in a.mp3 a.ogg b.ogg; do ffmpeg -v error -f lavfi -i sine=d=2 $name; done");
    make("cat a.mp3 a.mp3 > joined.mp3; cat a.ogg b.ogg > joined.ogg");
    for (const auto& [name, seconds] : {std::pair{"uneven.mp3", 8}, {"joined.mp3", 4}, {"a.mp3", 2}}) {
        const Clip clip = decode_sound(story / name);
        EXPECT_NEAR(static_cast<double>(clip.samples.size()) / clip.rate, seconds, 0.1) << name;
        EXPECT_NEAR(sound_length(story / name).count(), seconds, 0.15) << name;
    }
    EXPECT_EQ(decode_sound(story / "a.mp3").samples.size(), 88'200) << "its padding would leave a gap in a loop";
    story.write("story.yaml", "scenes: {a: [sound: joined.mp3, sound: joined.ogg, Hi]}");
    const Outcome outcome = run_katari({"check", story.path()});
    EXPECT_THAT(outcome.output, HasSubstr("joined.ogg is several Ogg files"));
    EXPECT_THAT(outcome.log, StartsWith("katari: info: 1 error"));
}

TEST_F(PackedAssets, AFontInItsFolderSetsTheTextUnlessTheStoryAsksForItByName) {
    story.write("fonts/a.ttf", installed_font("Noto Serif"));
    EXPECT_EQ(family_after_packing("speakers: [mara]\n"), "Noto Serif");
    EXPECT_EQ(family_after_packing("speakers: {mara: {font: fonts/a.ttf}}\n"), "Noto Sans");
    EXPECT_EQ(family_after_packing("speakers: {mara: {font: noto serif}}\n"), "Noto Sans");
}

TEST_F(PackedAssets, AWebFontWorks) {
    story.write("fonts/a.ttf", installed_font("Noto Serif Display"));
    make("woff2_compress fonts/a.ttf; rm fonts/a.ttf");
    const std::string refusal = error_from([&] { read_faces(story / "fonts/a.woff2"); });
    if (refusal.find("without Brotli") != std::string::npos) GTEST_SKIP() << refusal;
    EXPECT_EQ(family_after_packing("speakers: [mara]\n"), "Noto Serif Display");
}

TEST_F(PackedAssets, AVariableFontIsPackedOnce) {
    ASSERT_EQ(read_faces(story.write("fonts/a.ttf", made_variable(installed_font("Noto Serif")))).size(), 10);
    EXPECT_EQ(family_after_packing("speakers: [mara]\n"), "Noto Serif");
    const auto is_serif = [&](const std::string& file) {
        return read_faces(game / "game/fonts" / file).at(0).family == "Noto Serif";
    };
    EXPECT_EQ(std::ranges::count_if(list_files(game / "game/fonts", "."), is_serif), 1);
}

TEST_F(PackedAssets, ADraftThatNoRouteReachesIsNamed) {
    story.write("story.yaml", "id: a\nscenes: {a: [Hi], old ending: [Bye]}");
    EXPECT_THAT(pack().log,
                testing::AllOf(HasSubstr("no route reaches the scene `old ending`"), HasSubstr("packed all the same")));
}

}  // namespace
}  // namespace katari
