#include <csignal>

#include "base/files.hpp"
#include "image/codecs.hpp"
#include "sound/sound_file.hpp"
#include "support/process.hpp"
#include "support/props.hpp"
#include "support/testing.hpp"
#include "support/translator.hpp"

namespace katari {
namespace {

class NewStory : public testing::Test {
protected:
    NewStory() { EXPECT_EQ(run_katari({"new", story}).status, 0); }

    Outcome test_with(std::string_view plan) const {
        return run_katari({"test", story, folder.write("plan.yaml", plan)});
    }

    Folder folder;
    std::filesystem::path story = folder / "It's #1: 夜";
};

TEST_F(NewStory, PlaysPassesItsChecksAndIsNeverOverwritten) {
    const Outcome checked = run_katari({"check", story, "--json"});
    EXPECT_EQ(checked.output, "");
    EXPECT_EQ(load_story(story).story.title, "It's #1: 夜");
    EXPECT_THAT(run_katari({"run", story, "--choose", "1"}).output, HasSubstr("The End: Aboard"));
    EXPECT_THAT(run_katari({"test", story}).output,
                HasSubstr("Coverage: 6 of 6 lines (100%), 2 of 2 options, 2 of 2 endings"));
    EXPECT_TRUE(std::filesystem::exists(story / ".katari/scenes.json"));
    EXPECT_EQ(run_katari({"new", story}).status, 1);
}

TEST_F(NewStory, HasAnIdThatNoOtherOfItsNameHas) {
    const Folder elsewhere;
    const std::filesystem::path namesake = elsewhere / story.filename().string();
    ASSERT_EQ(run_katari({"new", namesake}).status, 0);
    EXPECT_NE(load_story(story).story.id, load_story(namesake).story.id);
}

TEST_F(NewStory, APlanFailsAtTheStepThatIsNotMet) {
    for (const auto& [steps, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"[The last tram is already lit.]", "nearest on the way was: The last train is already lit."},
             {"[mara: The last train is already lit.]", "Someone else says it"},
             {"[The last train is already lit., The last train is already lit.]", "1:37: error: expected the line"},
             {"[pick: Run]", "expected the option `Run`, but came to a choice of `Take it`"},
             {"[choice: [Take it]]", "expected a choice of `Take it`, but"},
             {"[pick: 2, expect: has_ticket]", "`has_ticket` is `false`"},
             {"[pick: 1, end: Left Behind]", "but came to the end `Aboard`"},
             {"[answer: Jo]", "expected a question"}}) {
        const Outcome outcome = test_with(std::string("a: ") + steps);
        EXPECT_EQ(outcome.status, 1) << steps;
        EXPECT_THAT(outcome.output, HasSubstr(message));
    }
    const Outcome part = test_with("a: [scene: doors, set: has_ticket = true, end: Aboard]");
    EXPECT_EQ(part.status, 0);
    EXPECT_THAT(part.output,
                testing::AllOf(HasSubstr("1 of 6 lines"), HasSubstr("not played: the ending Left Behind")));
    EXPECT_THAT(test_with("a: [pik: 1]").log, HasSubstr("Did you mean `pick`?"));
}

TEST(Plans, TellASpeakerFromAWordOfTheirOwn) {
    const Folder folder;
    const auto story = folder.write("a.yaml", "speakers: [Lang]\nscenes: {a: [lang: No]}");
    const auto test = [&](const char* plan) { return run_katari({"test", story, folder.write("plan.yaml", plan)}); };
    EXPECT_EQ(test("a: [Lang: No, end]").status, 0);
    EXPECT_THAT(test("a: [Lang: Yes, end]").output, HasSubstr("expected the line `Yes`"));
    EXPECT_THAT(test("a: [lang: fr, end]").log, HasSubstr("no translation for `fr`"));
    EXPECT_THAT(test("a: [lang: de-not a tag, end]").log, HasSubstr("not a language tag"));
}

TEST(Graph, JoinsBranchesSoThatArrowsGrowWithTheStory) {
    const Folder folder;
    const auto story =
        folder.write("a.yaml", story_with(repeated("- {if: paid, then: [Well., choice: [Yes, No]]}\n", 60)));
    const std::string chart = run_katari({"graph", story, "--format", "mermaid"}).output;
    EXPECT_LT(std::ranges::count(chart, '>'), 60 * 5);
    for (int node = 1; node < 60; ++node) {
        EXPECT_THAT(chart, HasSubstr(fmt::format(" n{}\n", node)));
    }
    EXPECT_THAT(chart, HasSubstr("The End"));
}

TEST(Graph, DrawsScenesChoicesAndEndingsWithTheirTextAsText) {
    const Folder folder;
    const auto story = folder.write("a.yaml", R"(scenes:
  a:
    - Well?
    - choice: [{text: '<b>"x" &amp; \N|', goto: b}, Stay]
    - call: c
  b: [end: Home]
  c: [Hm.])");
    EXPECT_EQ(run_katari({"graph", story, "--format", "mermaid"}).output, R"(flowchart TD
  n0[["a"]]
  n1["b"]
  n2["c"]
  n3{{"Well?"}}
  n4(["Home"])
  n5(["The End"])
  n0 --> n3
  n1 --> n4
  n3 -->|"#60;b#62;#34;x#34; #38;amp#59; #92;N#124;"| n1
  n3 -.->|"Stay"| n2
  n3 -->|"Stay"| n5
)");
    ASSERT_EQ(run_katari({"graph", story, "-o", folder / "a.svg"}).status, 0);
    EXPECT_THAT(folder.read("a.svg"), HasSubstr(R"(&lt;b&gt;&quot;x&quot; &amp;amp; \N|)"));
    EXPECT_THAT(run_katari({"graph", story, "-o", folder / "b.svg"}, {{"PATH", "/nowhere"}}).log,
                HasSubstr("Graphviz"));
    EXPECT_EQ(run_katari({"graph", story, "-o", folder / "a.pdf"}).status, 2);
}

Strings files_in(const std::filesystem::path& folder) {
    Strings names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

TEST(Record, KeepsSoundInStepWithThePicture) {
    const Props props;
    props.load(
        "- background: '#000000'\n- One.\n- choice: [No, Yes]\n- background: '#FFFFFF'\n- sound: high.wav\n- Two.",
        "  sounds: {blip: none, focus: none, choose: none, advance: none}");
    const Folder out;
    ASSERT_EQ(run_katari({"record", props.path(), "--choose", "2", "-o", out / "a.mp4"}).status, 0);
    EXPECT_THAT(files_in(out.path()), ElementsAre("a.mp4"));
    ASSERT_EQ(Process({"ffmpeg", "-v", "error", "-i", out / "a.mp4", out / "a.wav", "-vf", "crop=2:2:0:0", "-pix_fmt",
                       "gray", "-f", "rawvideo", out / "a.raw"})
                  .finish()
                  .status,
              0);
    const std::string corner = out.read("a.raw");
    const double turns_white =
        static_cast<double>(
            std::ranges::find_if(corner, [](char level) { return static_cast<unsigned char>(level) > 128; }) -
            corner.begin()) /
        4 / 30;
    const Clip sound = decode_sound(out / "a.wav");
    const double is_heard =
        static_cast<double>(
            std::ranges::find_if(sound.samples, [](StereoSample sample) { return sample.left > 2000; }) -
            sound.samples.begin()) /
        sound.rate;
    EXPECT_GT(turns_white, 2);
    EXPECT_NEAR(turns_white - 1.0 / 60, is_heard, 1.0 / 60 + 0.002);
}

TEST(Record, WritesStillsFramesAndGifs) {
    const Props props;
    props.load(
        "- One.\n- {ask: name, prompt: Who}\n- {mara: Wait for it., interrupt: [No]}\n- choice: [A, B]\n- Never.");
    const Folder out;
    const auto record = [&](const char* name, Strings more = {}) {
        more.insert(more.begin(), {"record", props.path(), "--answer", "Jo", "-o", out / name});
        return run_katari(more).status;
    };
    EXPECT_EQ(record("still.png", {"--choose", "1"}), 0);
    EXPECT_THAT(files_in(out.path()), Contains("still-0004.png"));
    EXPECT_EQ(read_bitmap(out / "still-0001.png").size(), (PixelSize{320, 180}));
    EXPECT_EQ(record("100%d", {"--fps", "2", "--lines", "1"}), 0);
    EXPECT_THAT(files_in(out / "100%d"), testing::IsSupersetOf({"000001.png", "000005.png", "sound.wav"}));
    EXPECT_EQ(record("a.gif", {"--choose", "2,1"}), 0);
    EXPECT_THAT(out.read("a.gif"), StartsWith("GIF89a"));
    EXPECT_EQ(record("b.gif", {"--choose", "3"}), 2);
    EXPECT_THAT(files_in(out.path()), Each(testing::AllOf(Not(StartsWith(".")), Not("b.gif"))));
}

TEST(Record, LeavesNothingBehindWhenInterrupted) {
    const Folder folder;
    const Folder out;
    out.write("a.mp4", "earlier");
    Process recording(
        {katari_program(), "record",
         folder.write("a.yaml", story_with(repeated("- '%A line that is long enough to take a while.%'\n", 100))), "-o",
         out / "a.mp4"});
    const auto is_encoding = [](const std::filesystem::directory_entry& file) {
        return file.path().filename() != "a.mp4" && file.path().extension() == ".mp4" && file.file_size() > 0;
    };
    wait_until([&] { return std::ranges::any_of(std::filesystem::directory_iterator(out.path()), is_encoding); },
               "FFmpeg");
    recording.signal(SIGINT);
    EXPECT_EQ(recording.finish().status, 128 + SIGINT);
    EXPECT_THAT(files_in(out.path()), ElementsAre("a.mp4"));
    EXPECT_EQ(out.read("a.mp4"), "earlier");
}

TEST(Filming, LetsATimerRunOutAndWillNotMixTwoFilms) {
    const Folder folder;
    const auto story = folder.write("a.yaml", story_with("- {choice: [A], timeout: 1}"));
    const Strings call{"record", story, "--choose", "0", "--setting", "timers=false", "-o", folder / "frames"};
    EXPECT_EQ(run_katari(call).status, 0);
    EXPECT_THAT(run_katari(call).log, HasSubstr("is there already"));
}

TEST(Filming, OverwritesNothingInAFolder) {
    for (const char* name : {"sound.wav", "000002.png"}) {
        const Folder folder;
        folder.write(name, "Mine.");
        const auto story = folder.write("a.yaml", story_with("- One."));
        EXPECT_THAT(run_katari({"record", story, "--fps", "1", "-o", folder.path()}).log,
                    HasSubstr("is there already"));
        EXPECT_EQ(folder.read(name), "Mine.");
    }
}

TEST(Filming, StopsAtItsLastLineAndTakesItsSettings) {
    const Props props;
    props.load("- One.[next]\n- set: trust = 1 / trust");
    translate_in(props, "de", {{"One.[next]", "Eins.[next]"}});
    const Folder out;
    const auto record = [&](const char* name, const char* setting) {
        EXPECT_EQ(run_katari({"record", props.path(), "--lines", "1", "--fps", "1", "--seed", "1", "--setting", setting,
                              "-o", out / name})
                      .status,
                  0);
        return std::ranges::max(decode_sound(out / name / "sound.wav").samples, {}, &StereoSample::left).left;
    };
    EXPECT_GT(record("de", "language=de"), 100);
    EXPECT_EQ(record("en", "volume=0"), 0);
    EXPECT_NE(out.read("de/000002.png"), out.read("en/000002.png"));
    EXPECT_EQ(run_katari({"record", props.path(), "--lines", "0", "-o", out / "none"}).status, 2);
}

TEST(Values, ShowInAGraphAndAreRefusedInAReading) {
    const Folder folder;
    EXPECT_THAT(run_katari({"graph", folder.write("a.yaml", story_with("- choice: ['{name} leaves']"))}).output,
                HasSubstr("{name} leaves"));
    EXPECT_THAT(run_katari({"check", folder.write("b.yaml", story_with("- '[ruby {name}]me[/ruby]'"))}).output,
                HasSubstr("cannot hold"));
}

}  // namespace

}  // namespace katari
