#include <complex>
#include <future>
#include <numbers>

#include "play/story_assets.hpp"
#include "support/props.hpp"
#include "support/rehearsal.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// A rehearsal whose mixer output is captured.
struct Listening {
    explicit Listening(const LoadedStory& story, Preferences preferences = instant_text)
        : play(story, preferences), soundscape(play.loaded.theme, sound_files(play.loaded.story)) {
        mixer.set_volumes({.cues = 0}, story.theme.duck);
    }

    std::vector<StereoSample> listen(double seconds) {
        constexpr std::size_t buffer = 512;
        std::vector<StereoSample> samples(to_samples(Seconds(seconds)) / buffer * buffer);
        for (std::size_t done = 0; done < samples.size(); done += buffer) {
            for (; heard < play.events.size(); ++heard) soundscape.play(play.events[heard]);
            soundscape.follow(play.state().scenery);
            soundscape.pass_all_to(mixer);
            mixer.render(std::span(samples).subspan(done, buffer));
            play.wait(static_cast<double>(buffer) / sample_rate);
        }
        return samples;
    }

    /// How loud a pitch is over the next tenth of a second, where a test tone is 1.
    double level(double pitch) { return level_in(listen(0.107), pitch); }

    static double level_in(const std::vector<StereoSample>& samples, double pitch) {
        constexpr int window = 4800;
        std::complex<double> sum;
        for (int i = 0; i < window; ++i)
            sum += std::polar<double>(1, 2 * std::numbers::pi * pitch * i / sample_rate) * double(samples[i].left);
        return 2 * std::abs(sum) / window / 8000;
    }

    Rehearsal play;
    Soundscape soundscape;
    Mixer mixer;
    std::size_t heard = 0;
};

int largest_step(const std::vector<StereoSample>& samples) {
    int largest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        largest = std::max(largest, std::abs(samples[i].left - samples[i - 1].left));
    return largest;
}

TEST(Music, CrossfadesWithBothTracksHeardAndNoDip) {
    const Props props;
    Listening room(props.load(
        "- {music: low.wav, fade: 0}\n- a\n- {music: high.wav, fade: 2}\n- b\n- {music: none, fade: 0.2}\n- c"));
    EXPECT_NEAR(room.level(200), 1, 0.01);
    room.play.tap("Return");
    room.listen(0.95);
    const auto middle = room.listen(0.107);
    EXPECT_NEAR(Listening::level_in(middle, 200), 0.707, 0.02);
    EXPECT_NEAR(Listening::level_in(middle, 1000), 0.707, 0.02);
    room.listen(1);
    EXPECT_NEAR(room.level(200), 0, 0.001);
    room.play.tap("Return");
    room.listen(0.3);
    EXPECT_TRUE(room.mixer.is_silent());
}

TEST(Music, LoopsWithNoGapAtTheSeam) {
    const Props props;
    for (const char* step :
         {"- {music: low.wav, fade: 0}", "- {ambience: low.wav, fade: 0, loop: 0.25, loop_end: 0.5}"}) {
        Listening room(props.load(step + std::string("\n- a")));
        const auto samples = room.listen(3.2);
        for (std::size_t i = 240; i < samples.size(); ++i) ASSERT_NEAR(samples[i].left, samples[i - 240].left, 1) << i;
        EXPECT_NEAR(largest_step(samples), 209, 1);
    }
}

TEST(Music, PlaysItsIntroOnceWhereItsFileMarksALoop) {
    const Props props;
    const std::string encode =
        "ffmpeg -v error -i low.wav -i high.wav -filter_complex concat=v=0:a=1 -metadata LOOPSTART=48240 -metadata "
        "LOOPLENGTH=48000 ";
    ASSERT_EQ(std::system(fmt::format("cd '{}' && {}song.flac", props.path().string(), encode).c_str()), 0);
    Listening room(props.load("- {music: song.flac, fade: 0}\n- a"));
    EXPECT_NEAR(room.level(200), 1, 0.01);
    room.listen(2.1);
    EXPECT_NEAR(room.level(1000), 1, 0.01);
}

TEST(Music, KeepsItsPlaceWhenOnlyItsVolumeChanges) {
    const Props props;
    Listening room(props.load("- {music: low.wav, fade: 0}\n- a\n- {music: low.wav, volume: 0.5, fade: 0.1}\n- b"));
    auto samples = room.listen(0.1);
    room.play.tap("Return");
    for (const StereoSample sample : room.listen(0.2)) samples.push_back(sample);
    EXPECT_LE(largest_step(samples), 210);
    EXPECT_NEAR(room.level(200), 0.5, 0.01);
}

TEST(Voice, IsFoundByIdDucksTheMusicAndStopsWithItsLine) {
    const Props props;
    Listening room(props.load("- {music: low.wav, fade: 0}\n- {mara: Oh., id: OH}\n- next"));
    room.listen(0.3);
    EXPECT_NEAR(room.level(3000), 1, 0.01);
    EXPECT_NEAR(room.level(200), 0.35, 0.01);
    room.play.tap("Return");
    room.listen(0.4);
    EXPECT_NEAR(room.level(3000), 0, 0.001);
    EXPECT_NEAR(room.level(200), 1, 0.01);
}

TEST(Voice, IsWaitedForByAutoModeAndCanTimeTheReveal) {
    const Props props;
    LoadedStory story = props.load("- {mara: Oh., voice: voice/oh.wav}\n- next");
    Rehearsal play(story);
    play.tap("A");
    play.wait(4.3);
    EXPECT_THAT(play.lines(), ElementsAre("Oh."));
    play.wait(0.2);
    EXPECT_THAT(play.lines(), ElementsAre("Oh.", "next"));

    story = props.load("- {mara: A longer line that is spoken slowly., voice: voice/oh.wav}");
    story.theme.text.follows_voice = true;
    EXPECT_NEAR(Rehearsal(story).stage.playthrough().line()->arrival().count(), 3.7, 0.4);
}

TEST(Voice, PlaysOnThroughAJoinedLineAndAutoModeStillWaits) {
    const Props props;
    Listening room(props.load("- {mara: 'Oh,', voice: voice/oh.wav}\n- mara: '[join] you.'\n- next"));
    room.listen(0.5);
    room.play.tap("Return");
    room.play.tap("A");
    room.listen(3);
    EXPECT_GT(room.level(3000), 0.9);
    EXPECT_THAT(room.play.lines(), ElementsAre("Oh,", " you."));
    room.listen(1);
    EXPECT_EQ(room.play.lines().back(), "next");
}

TEST(Auto, LeavesAsLongToReadASentenceHoweverItIsSplit) {
    const auto seconds_to_pass = [](const std::string& steps) {
        Rehearsal play(story_with(steps + "\n- Done."));
        play.tap("A");
        while (play.lines().back() != "Done.") play.wait(0.1, 10);
        return play.now.count();
    };
    const std::string start = "- 'The platform is empty and the last train has long since left for the far";
    EXPECT_NEAR(seconds_to_pass(start + "[next]'\n- '[join] north.'"), seconds_to_pass(start + " north.'"), 0.4);
}

TEST(Volumes, AreSeparate) {
    const Props props;
    Listening room(props.load("- {music: low.wav, fade: 0}\n- sound: high.wav\n- a"));
    room.mixer.set_volumes({.master = 0.5, .music = 0.5, .cues = 0}, 1);
    EXPECT_NEAR(room.level(200), 0.25, 0.01);
    EXPECT_NEAR(room.level(1000), 0.5, 0.01);
}

TEST(Sounds, ThatAreSkippedAreSilent) {
    const Props props;
    Listening room(props.load("- first\n" +
                              repeated("- sound: high.wav\n- {mara: 'a[sound high.wav]', voice: voice/oh.wav}\n", 200) +
                              "- choice: [x]"),
                   {.skip = SkipPolicy::all});
    room.play.tap("Tab");
    EXPECT_EQ(largest_step(room.listen(12)), 0);
    EXPECT_EQ(room.play.state().moment, Moment::choice);
}

TEST(Sounds, NeverMakeTheCallerWaitForAFile) {
    std::promise<void> disk;
    Soundscape soundscape(default_theme(), {[ready = disk.get_future().share()](const std::string&) {
                              return ready.wait(), synthesise({});
                          }});
    Mixer mixer;
    soundscape.play(event::SoundPlayed{"slow.ogg"});
    soundscape.pass_to(mixer);
    EXPECT_TRUE(mixer.is_silent());
    disk.set_value();
    while (soundscape.has_pending()) soundscape.pass_to(mixer);
    EXPECT_FALSE(mixer.is_silent());
}

}  // namespace
}  // namespace katari
