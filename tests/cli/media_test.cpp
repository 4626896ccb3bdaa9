// Sound and video, against files that FFmpeg writes or reads.
#include "sound/sound_file.hpp"
#include "support/process.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

TEST(SurroundSound, EveryChannelIsHeardOnItsOwnSide) {
    const Folder folder;
    for (const char* name : {"a.wav", "a.flac", "a.ogg"}) {
        for (const auto& [channel, left, right] :
             {std::tuple{"FL", 1.0, 0.0}, {"FC", 0.707, 0.707}, {"BR", 0.0, 0.707}}) {
            ASSERT_EQ(Process({"ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", "aevalsrc=0.5*sin(2*PI*440*t):d=0.3",
                               "-af", fmt::format("pan=5.1|{}=c0", channel), folder / name})
                          .finish()
                          .status,
                      0);
            const Clip clip = decode_sound(folder / name);
            const auto loudest = [&](std::int16_t StereoSample::*side) {
                return std::ranges::max(clip.samples, {}, side).*side / 16384.0;
            };
            EXPECT_NEAR(loudest(&StereoSample::left), left, 0.08) << name << ' ' << channel;
            EXPECT_NEAR(loudest(&StereoSample::right), right, 0.08) << name << ' ' << channel;
        }
    }
}

TEST(Record, TagsItsColourAndConvertsByTheSameStandard) {
    const Folder folder;
    const auto story = folder.write("a.yaml", story_with("- background: '#00C000'\n- Hi."));
    ASSERT_EQ(run_katari({"record", story, "-o", folder / "a.mp4"}).status, 0);
    const Outcome tags =
        Process({"ffprobe", "-v", "error", "-select_streams", "v", "-show_entries",
                 "stream=color_space,color_transfer,color_primaries", "-of", "csv=p=0", folder / "a.mp4"})
            .finish();
    EXPECT_THAT(tags.output, StartsWith("bt709,bt709,bt709"));
    Process({"ffmpeg", "-v", "error", "-ss", "0.8", "-i", folder / "a.mp4", "-frames:v", "1", "-vf", "crop=2:2:0:0",
             "-pix_fmt", "rgb24", "-f", "rawvideo", folder / "a.raw"})
        .finish();
    EXPECT_NEAR(static_cast<unsigned char>(folder.read("a.raw").at(1)), 0xC0, 5);
}

}  // namespace
}  // namespace katari
