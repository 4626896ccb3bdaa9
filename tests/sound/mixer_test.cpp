#include "sound/mixer.hpp"

#include "sound/sound_file.hpp"
#include "sound/tone.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

std::shared_ptr<const Clip> steady(std::int16_t level, int rate = sample_rate) {
    return std::make_shared<const Clip>(Clip{std::vector<StereoSample>(rate, {level, level}), rate});
}

std::vector<StereoSample> render(Mixer& mixer, double seconds) {
    std::vector<StereoSample> samples(to_samples(Seconds(seconds)));
    mixer.render(samples);
    return samples;
}

int peak(std::span<const StereoSample> samples) {
    int most = 0;
    for (const StereoSample sample : samples) most = std::max(most, std::abs(int{sample.left}));
    return most;
}

TEST(Mixer, ANewSoundTakesOverItsLane) {
    Mixer mixer;
    for (int i = 0; i < 50; ++i) mixer.play({steady(1000), Lane::cues});
    EXPECT_EQ(render(mixer, 0.1).back().left, 1000);
    mixer.play({steady(3000), Lane::cues});
    mixer.play({steady(200)});
    EXPECT_EQ(render(mixer, 0.1).back().left, 3200);
}

TEST(Mixer, NeverClips) {
    Mixer mixer;
    for (int sound = 0; sound < 12; ++sound) mixer.play({steady(32'767)});
    EXPECT_THAT(peak(render(mixer, 0.5)), testing::AllOf(testing::Gt(25'000), testing::Lt(30'000)));
}

TEST(Mixer, PlaysAClipOfAnotherRateForItsTrueLength) {
    Mixer mixer;
    mixer.play({steady(1000, 22'050)});
    EXPECT_EQ(render(mixer, 0.99).back().left, 1000);
    EXPECT_EQ(render(mixer, 0.02).back().left, 0);
    EXPECT_TRUE(mixer.is_silent());
}

TEST(SoundFiles, RoundTripAndNameWhatIsBroken) {
    const Folder folder;
    const Clip clip = synthesise({});
    write_sound(folder / "a.wav", clip.samples);
    const Clip read = decode_sound(folder / "a.wav");
    ASSERT_EQ(read.samples.size(), clip.samples.size());
    EXPECT_EQ(read.samples[500].left, clip.samples[500].left);
    EXPECT_THAT(error_from([&] { decode_sound(folder.write("b.ogg", "not sound")); }), HasSubstr("b.ogg"));
}

}  // namespace
}  // namespace katari
