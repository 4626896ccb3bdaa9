#include "base/unicode.hpp"
#include "support/testing.hpp"
#include "support/typesetting.hpp"

namespace katari {
namespace {

Strings faults_of(std::string_view yaml) {
    return places_and_codes(load_text(yaml).diagnostics);
}

std::string first_hint(std::string_view yaml) {
    return load_text(yaml).diagnostics.at(0).hint;
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string result;
    for (const char byte : text) result += byte == '\n' ? end : std::string_view(&byte, 1);
    return result;
}

std::string as_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    for (const char32_t unit : to_utf32(text)) {
        bytes += {static_cast<char>(big_endian ? unit >> 8 : unit), static_cast<char>(big_endian ? unit : unit >> 8)};
    }
    return bytes;
}

/// One text in each way that a file may be saved.
Strings saved_forms(const std::string& text) {
    Strings forms;
    for (const char* end : {"\n", "\r\n", "\r"}) {
        for (const std::string mark : {"", "\uFEFF"}) {
            const std::string form = mark + with_line_ends(text, end);
            forms.insert(forms.end(), {form, as_utf16(form, false), as_utf16(form, true)});
        }
    }
    return forms;
}

TEST(Encodings, AllGiveTheSameStory) {
    for (const std::string& form :
         saved_forms(story_with("- 小明：你好\n- mara: |\n    one\n    two\n- 'three\n  four'"))) {
        EXPECT_THAT(transcript(form), ElementsAre("小明: 你好", "Mara: one\ntwo", "three four", "end"));
    }
}

TEST(Encodings, AreKeptByFixing) {
    const Strings faulty = saved_forms(story_with("- 小明: *不*  # 注\n- if: paid\n    - a"));
    const Strings fixed = saved_forms(story_with("- 小明: '*不*'  # 注\n- if: paid\n  then:\n    - a"));
    for (std::size_t i = 0; i < faulty.size(); ++i) {
        const LoadedStory loaded = load_text(faulty[i]);
        EXPECT_THAT(places_and_codes(loaded.diagnostics), ElementsAre("5:11 yaml-sign", "7:9 yaml-indent"));
        EXPECT_EQ(loaded.mended.at(0).bytes, fixed[i]);
    }
}

TEST(Encodings, OthersSayToSaveAsUtf8) {
    using namespace std::string_literals;
    for (const std::string& bytes :
         {story_with("- caf\xE9"), story_with("- \xC4\xE3\xBA\xC3"), "\xFF\xFE\0\0a\0\0\0"s, "\xFF\xFE\x00\xD8x\0"s}) {
        EXPECT_THAT(faults_of(bytes), ElementsAre(HasSubstr("encoding")));
        EXPECT_THAT(first_hint(bytes), HasSubstr("UTF-8"));
    }
    EXPECT_THAT(faults_of(story_with("- a\x04 b")), ElementsAre("5:8 control-character"));
}

TEST(Loader, RefusesYamlThatAStoryHasNoUseFor) {
    EXPECT_THAT(faults_of("scenes:\n  a: &x\n    - hi\n  b: *x\n"), ElementsAre("2:6 yaml-feature"));
    EXPECT_THAT(faults_of("scenes:\n  a: *x\n"), ElementsAre("2:6 yaml-feature"));
    EXPECT_THAT(faults_of("scenes: !!map\n  a: [hi]\n"), ElementsAre("1:9 yaml-feature"));
    EXPECT_THAT(faults_of("scenes: {a: [hi]}\n---\ntitle: x\n"), ElementsAre("3:1 yaml-feature"));
    EXPECT_THAT(faults_of("  scenes: {a: [hi]}\ntitle: x\n"), ElementsAre("2:1 yaml-feature"));
    EXPECT_THAT(faults_of("%YAML 1.2\n---\nscenes: {a: [hi]}\n...\n"), IsEmpty());
    EXPECT_THAT(faults_of("scenes:\n\ta: [hi]\n"), ElementsAre("2:1 yaml-indent"));
    EXPECT_THAT(faults_of("scenes:\n\u00A0\u00A0a: [hi]\n"), ElementsAre("2:1 yaml-indent"));
}

TEST(Loader, SurvivesHostileFiles) {
    EXPECT_THAT(faults_of(","), ElementsAre("1:1 yaml-syntax"));
    EXPECT_THAT(faults_of("\"a\", b"), Not(IsEmpty()));
    EXPECT_THAT(faults_of(repeated("[", 1'000'000)), Not(IsEmpty()));
    EXPECT_THAT(faults_of("scenes: {a: " + repeated("[{then: ", 100'000)), ElementsAre(HasSubstr("limit")));
    EXPECT_THAT(faults_of(""), ElementsAre("1:1 no-scenes"));
}

TEST(Loader, SuggestsTheNearestName) {
    EXPECT_THAT(first_hint(story_with("- marra: hi")), HasSubstr("`mara`"));
    EXPECT_THAT(first_hint(story_with("- gotto: start")), HasSubstr("`goto`"));
    EXPECT_THAT(first_hint(story_with("- goto: strat")), HasSubstr("`start`"));
    EXPECT_THAT(first_hint(story_with("- choice: [{text: a, gotto: start}]")), HasSubstr("`goto`"));
    EXPECT_THAT(first_hint("titel: x\nscenes: {a: [hi]}"), HasSubstr("`title`"));
    EXPECT_THAT(first_hint("theme: {text: {sise: 20}}\nscenes: {a: [hi]}"), HasSubstr("`size`"));
}

TEST(Loader, ReportsEveryFaultInOneRun) {
    EXPECT_THAT(
        faults_of(story_with(
            "- mara: a\n  小明: b\n- mara: a\n  MARA: b\n-\n- if: trust\n- set: paid = 1\n- choice: [{goto: start}]\n"
            "- {say: a, id: x}\n- {say: b, id: X}\n- else: [a]\n- background: gone.png")),
        ElementsAre("6:7 two-steps", "8:7 duplicate-key", "9:5 empty-step", "10:7 missing-key", "10:11 wrong-type",
                    "11:19 wrong-type", "12:16 missing-key", "14:20 duplicate-id", "15:7 unknown-key",
                    "16:19 missing-file"));
}

TEST(Loader, StepWordsCannotBeSpeakers) {
    EXPECT_THAT(faults_of("speakers: [Choice, music]\nscenes: {a: [hi]}"),
                ElementsAre("1:12 bad-name", "1:20 bad-name"));
}

TEST(Loader, KeepsQuotesWhenAskedAndPointsToThatWhenTheyAreMixed) {
    const std::string mixed = story_with("- mara: \"Hi.\"\n- mara: '\"Go,\" she said.'");
    const LoadedStory loaded = load_text(mixed);
    EXPECT_THAT(places_and_codes(loaded.diagnostics), ElementsAre("5:13 lost-quotes"));
    EXPECT_FALSE(has_errors(loaded.diagnostics));
    EXPECT_THAT(transcript(mixed + "quotes: keep"), ElementsAre("Mara: \"Hi.\"", "Mara: \"Go,\" she said.", "end"));
    EXPECT_THAT(faults_of(story_with("- mara: \"*Hi.*\"\n- mara: '\"Go,\" she said.'")), IsEmpty());
}

TEST(Loader, ReadsAFolder) {
    const Folder folder;
    folder.write("story.yaml", "speakers: [Mara]\nscenes:\n  first: [{goto: second}]\n");
    folder.write("scenes/act 1/第二.yml", "second:\n  - mara：hi\n  - goto: third\n");
    folder.write("scenes/z.YAML", "third: [bye]\n");
    folder.write("scenes/._z.yaml", "\xFF junk");
    folder.write("scenes/notes.txt", "junk");
    folder.write("scenes/empty.yaml", "# nothing yet\n");
    for (const auto& path : {folder.path(), folder / "story.yaml"}) {
        const LoadedStory loaded = load_story(path);
        EXPECT_THAT(loaded.diagnostics, IsEmpty());
        EXPECT_THAT(transcript(loaded.story), ElementsAre("Mara: hi", "bye", "end"));
    }
    folder.write("scenes/zz.yaml", "THIRD: [again]\n");
    EXPECT_THAT(format_for_terminal(load_story(folder.path()).diagnostics),
                testing::AllOf(StartsWith("scenes/zz.yaml:1:1: error"), HasSubstr("scenes/z.YAML:1")));
}

TEST(Loader, ABrokenFileDoesNotMakeItsScenesLookMissing) {
    const Folder folder;
    folder.write("story.yaml", "scenes:\n  first: [{goto: second}, '{nope}']\n");
    folder.write("scenes/a.yaml", "\tsecond: [hi]\n");
    EXPECT_THAT(places_and_codes(load_story(folder.path()).diagnostics),
                ElementsAre("2:29 unknown-variable", "1:1 yaml-indent"));
}

TEST(Assets, CannotLeaveTheFolder) {
    const Folder folder;
    const auto secret = folder.write("secret.png", "");
    folder.write("tale/images/Dock.png", "");
    std::filesystem::create_symlink(secret, folder / "tale/link.png");
    const auto verdict = [&](const std::string& path) {
        const auto found = load_story(folder.write("tale/story.yaml", story_with("- background: " + path))).diagnostics;
        return found.empty() ? "fine" : fmt::format("{} {}", found[0].code, found[0].hint);
    };
    for (const std::string& path :
         Strings{"../secret.png", "images/../../secret.png", "link.png", secret, "..\\secret.png", "C:\\a.png"}) {
        EXPECT_THAT(verdict(path), StartsWith("outside-story")) << path;
    }
    EXPECT_EQ(verdict("images\\Dock.png"), "fine");
    EXPECT_EQ(verdict("./images/Dock.png"), "fine");
    EXPECT_THAT(verdict("images/dock.png"), HasSubstr("spelt `images/Dock.png`"));
    EXPECT_THAT(verdict("images/Dcok.png"), HasSubstr("Did you mean `images/Dock.png`"));
}

TEST(Themes, ChangeOnlyWhatTheyName) {
    const Theme theme = load_clean(story_with("- a") +
                                   "theme:\n  text: {size: 40}\n  entrances: {rise: {parameters: {distance: 5}}}\n"
                                   "  sounds: {blip: none}\n  styles: {aside: '[i][color #999]'}\n")
                            .theme;
    EXPECT_EQ(theme.text.size, 40);
    EXPECT_EQ(theme.text.beats.narrow, default_theme().text.beats.narrow);
    EXPECT_EQ(theme.text.style.at(0).number(1), 5);
    EXPECT_EQ(theme.sounds[Cue::blip].volume, 0);
    EXPECT_EQ(rich("[aside]a[/aside]", theme).spans.size(), 2);
}

TEST(Themes, CanMakeEmphasisQuiet) {
    const Theme theme = load_clean(story_with("- a") + "theme: {emphasis: {style: '[i]', jolt: 0, beat: 0.025}}").theme;
    const AnimatedText line = animated("*giggles*", 1, Motion::full, theme);
    EXPECT_TRUE(line.text.has(TagKind::italic));
    EXPECT_EQ(line.timeline.duration(), animated("giggles").timeline.duration());
}

TEST(Themes, MayLiveInAFileWithFaultsOfItsOwn) {
    const Folder folder;
    folder.write("look.yaml",
                 "text:\n  size: 9000\n  color: #FFFFFF\neffects:\n  b: {x: 1}\n  mine: {y: tiem, color: 1}\n");
    const LoadedStory loaded = load_story(folder.write("tale.yaml", story_with("- a") + "theme: look.yaml"));
    EXPECT_THAT(places_and_codes(loaded.diagnostics),
                ElementsAre("2:9 wrong-value", "3:10 yaml-comment", "5:3 bad-name", "6:13 unknown-variable",
                            "6:26 wrong-type"));
    EXPECT_EQ(loaded.diagnostics[0].file, "look.yaml");
}

TEST(Loader, AnOptionThatAStepWouldIgnoreIsAnErrorAtThatOption) {
    for (const auto& [step, code] : std::initializer_list<std::pair<std::string, std::string>>{
             {"{hide: a.png, face: nonsense}", "unknown-key"},
             {"{hide: a.png, at: left}", "unknown-key"},
             {"{camera: shake, to: 3}", "unknown-key"},
             {"{camera: flash, strength: 2}", "unknown-key"},
             {"{camera: reset, at: left}", "unknown-key"},
             {"{camera: zoom, color: '#FFF'}", "unknown-key"},
             {"{background: '#000', with: cut, time: 2}", "unused-option"},
             {"{weather: none, strength: 2}", "unused-option"},
             {"{music: none, fade: 2, volume: 1}", "unused-option"},
             {"{ambience: NONE, loop: 2}", "unused-option"}}) {
        const std::size_t column = std::string("    - ").size() + step.rfind(", ") + 3;
        EXPECT_THAT(faults_of("scenes:\n  start:\n    - " + step), Contains(fmt::format("3:{} {}", column, code)))
            << step;
    }
    // One fault does not make the step's other options seem unused.
    EXPECT_THAT(faults_of(story_with("- {weather: hail, strength: 2}")), ElementsAre(testing::EndsWith("wrong-value")));
    EXPECT_THAT(faults_of(story_with("- {music: [a], volume: 1}")), Not(Contains(HasSubstr("unused-option"))));
}

TEST(Loader, ARenameMustLeadFromAnUnusedNameToOneInUse) {
    const auto with_renames = [](const std::string& renames) {
        return "renamed: " + renames + "\n" + story_with("- end: Home");
    };
    const Story story = load_clean(with_renames("{Love: faith, faith: trust, mary: mara, Hoem: Home}")).story;
    EXPECT_THAT(story.renamed, ElementsAre(testing::Pair("faith", "trust"), testing::Pair("hoem", "Home"),
                                           testing::Pair("love", "trust"), testing::Pair("mary", "mara")));
    EXPECT_THAT(faults_of(with_renames("{love: trsut}")), ElementsAre("1:17 bad-rename"));
    EXPECT_THAT(first_hint(with_renames("{love: trsut}")), HasSubstr("trust"));
    EXPECT_THAT(faults_of(with_renames("{paid: trust}")), ElementsAre("1:11 bad-rename"));
    EXPECT_THAT(faults_of(with_renames("{a: b, b: a}")), ElementsAre("1:14 bad-rename", "1:20 bad-rename"));
}

}  // namespace
}  // namespace katari
