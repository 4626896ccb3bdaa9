#include "playback/soundscape.hpp"

#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

int peak(std::span<const StereoSample> samples) {
    return std::abs(std::ranges::max(samples, {}, [](StereoSample sample) { return std::abs(sample.left); }).left);
}

TEST(BuiltInSounds, StartAndEndOnSilence) {
    for (const Cue cue : all_cues) {
        const Clip clip = synthesise(default_theme().sounds[cue].tone);
        EXPECT_EQ(clip.samples.front().left, 0);
        EXPECT_LE(peak(std::span(clip.samples).last(8)), 2);
        EXPECT_GT(peak(clip.samples), 30'000);
    }
}

TEST(BuiltInSounds, DoNotPileUpHoweverFastTheyCome) {
    Soundscape soundscape(default_theme(), {});
    Mixer mixer;
    std::vector<StereoSample> samples(to_samples(Seconds(0.01)));
    int loudest = 0;
    for (int tick = 0; tick < 300; ++tick) {
        soundscape.play(event::CueSounded{Cue::blip});
        soundscape.pass_to(mixer);
        mixer.render(samples);
        loudest = std::max(loudest, peak(samples));
    }
    EXPECT_LT(loudest, 2 * 32'767 * default_theme().sounds[Cue::blip].volume);
    EXPECT_GT(loudest, 1000);
}

}  // namespace
}  // namespace katari
