#include "image/codecs.hpp"
#include "sound/sound_file.hpp"
#include "support/process.hpp"
#include "support/reference.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

Json previewed(const std::string& text, const Strings& options = {}) {
    Strings arguments{"preview", "--json", text};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return run_katari(arguments).objects().at(0);
}

TEST(Preview, DescribesRowsClustersAndCues) {
    const Json line = previewed("*No!*");
    EXPECT_EQ(line["text"], "No!");
    EXPECT_EQ(line["duration"], 0.32);
    EXPECT_EQ(line["rows"], R"([{"page":1,"text":"No!","width":50.22}])"_json);
    EXPECT_EQ(line["clusters"][0], R"({"text":"N","row":0,"x":0,"width":23.2,"time":0.09,"color":"#E2041BFF",
                                       "styles":["emphasis"],"font":"Noto Sans","size":30})"_json);
    EXPECT_EQ(line["cues"][0], R"({"time":0.09,"cue":"emphasis"})"_json);
    EXPECT_EQ(previewed("N", {"--setting", "text_size=1.5"})["clusters"][0]["size"], 45);
    EXPECT_EQ(previewed("\U0010FFF0")["clusters"][0]["font"], nullptr);
}

TEST(Preview, TakesAWidthASizeAndAStory) {
    const Json paged = previewed(repeated("雨", 20), {"--width", "200", "--size", "60"});
    EXPECT_EQ(paged["rows"].size(), 7);
    EXPECT_EQ(paged["rows"].back()["page"], 3);
    const Folder folder;
    const auto story = folder.write("a.yaml", story_with("- a") + "theme: {text: {color: '#00FF00'}}");
    const Json themed = previewed("{name}", {"--story", story, "--set", "name=*Al*"});
    EXPECT_EQ(themed["text"], "*Al*");
    EXPECT_EQ(themed["clusters"][0]["color"], "#00FF00FF");
}

TEST(Preview, ReportsFaultyMarkup) {
    const Outcome outcome = run_katari({"preview", "--json", "That was *not my idea."});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.objects().at(0)["column"], 10);
    EXPECT_EQ(previewed("[icon nowhere.png]")["code"], "broken-file");
}

TEST(Preview, WritesAPictureOfAnyMoment) {
    const Folder folder;
    const auto picture = [&](const Strings& options) {
        Strings arguments{"preview", "Hello, *world*", "--width", "300", "-o", folder / "a.png"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        EXPECT_EQ(run_katari(arguments).status, 0);
        return read_bitmap(folder / "a.png");
    };
    EXPECT_TRUE(looks_like(picture({}), "preview"));
    EXPECT_THAT(picture({}).pixels, Each(testing::Ge(to_pixel(black))));
    EXPECT_EQ(share_differing(picture({}), picture({"--at", "60"}), 0), 0);
    EXPECT_GT(share_differing(picture({}), picture({"--at", "0.2"}), 24), 0.005);
}

TEST(Preview, WritesTheSoundWithEachCueAtItsTime) {
    const Folder folder;
    ASSERT_EQ(run_katari({"preview", "[pause 1]*N*", "-o", folder / "a.wav"}).status, 0);
    const Clip clip = decode_sound(folder / "a.wav");
    const auto first = std::ranges::find_if(clip.samples, [](StereoSample sample) { return sample.left != 0; });
    EXPECT_NEAR(static_cast<double>(first - clip.samples.begin()) / sample_rate, 1.09, 0.001);
    EXPECT_EQ(clip.samples.back().left, 0);
}

TEST(Preview, WritesVideoThroughFFmpeg) {
    const Folder folder;
    const auto streams = [&](const std::string& name) {
        EXPECT_EQ(run_katari({"preview", "%Hi%", "--width", "100", "-o", folder / name}).status, 0);
        return Process(
                   {"ffprobe", "-v", "error", "-show_entries", "stream=codec_type", "-of", "csv=p=0", folder / name})
            .finish()
            .output;
    };
    EXPECT_EQ(streams("a $(b) %d.gif"), "video\n");
    EXPECT_EQ(streams("a.mp4"), "video\naudio\n");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST(Preview, SaysSoWhenFFmpegIsMissingAndLeavesNoFile) {
    const Folder folder;
    const Outcome outcome = run_katari({"preview", "Hi", "-o", folder / "a.mp4"}, {{"PATH", folder.path()}});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.log, HasSubstr("needs FFmpeg"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    EXPECT_EQ(run_katari({"preview", "Hi", "-o", folder / "a.txt"}).status, 2);
}

}  // namespace
}  // namespace katari
