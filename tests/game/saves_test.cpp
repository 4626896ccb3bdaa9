#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "support/sitting.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

class Saves : public testing::Test {
protected:
    Sitting& start(std::string_view steps, const Strings& settings = {}, std::optional<std::string> scene = "start") {
        sitting_.reset();
        return sitting_.emplace(load_story(files.write("story.yaml", "id: tale\n" + story_with(steps))), home.path(),
                                settings, std::move(scene));
    }

    /// A new run of the game, which continues from the newest save.
    Sitting& resume(std::string_view steps) {
        Sitting& play = start(steps, {}, std::nullopt);
        play.pick("Continue");
        return play;
    }

    static std::string numbered(int from, int to) {
        std::string steps;
        for (int line = from; line <= to; ++line) steps += fmt::format("- This is line number {}.\n", line);
        return steps;
    }

    Folder files;
    Folder home;

private:
    std::optional<Sitting> sitting_;
};

TEST_F(Saves, ResumeOnALineWhoseTypoWasFixedBelowANewOne) {
    Sitting& play = start(numbered(1, 29) + "- Teh train is late.\n" + numbered(31, 40));
    play.tap("Return", 29);
    play.tap("F5");
    Sitting& later = resume("- A new opening.\n" + numbered(1, 29) + "- The train is late.\n" + numbered(31, 40));
    EXPECT_EQ(later.line(), "The train is late.");
    EXPECT_THAT(later.take_notices(), ElementsAre("Loaded"));
}

TEST_F(Saves, FollowAnOptionAndSaySoWhenItIsGone) {
    const std::string stay = "  - {text: Stay, then: [I stay., It gets dark.]}\n";
    const std::string leave = "  - {text: Leave, then: [I walk off., The door slams.]}\n";
    Sitting& play = start("- choice:\n" + stay + leave + "- Morning.");
    for (const char* key : {"2", "Return", "F5"}) play.tap(key);
    EXPECT_EQ(resume("- choice:\n  - {text: Wait, then: [I wait., Rain.]}\n" + stay + leave + "- Morning.").line(),
              "The door slams.");

    const std::string saved = home.read("saves/quick.save");
    Sitting& later = resume("- choice:\n" + stay + "  - Sing\n- Morning.");
    EXPECT_THAT(describe_options(later.loaded.story, later.state()).options, ElementsAre("Stay", "Sing"));
    EXPECT_THAT(later.take_notices(), ElementsAre(HasSubstr("nearest safe place")));
    EXPECT_EQ(home.read("saves/quick.save"), saved);
}

TEST_F(Saves, KeepOnceOnlyOptionsSpentThroughRewordingAndReordering) {
    Sitting& play = start(
        "- Well?\n- choice: [{text: Ask about the ticket, once: true}, {text: Ask about the rain, once: true}, Go]\n- "
        "goto: start");
    for (const char* key : {"Return", "1", "F5"}) play.tap(key);
    Sitting& later = resume(
        "- Well?\n- choice: [Go, {text: Ask about the rain, once: true}, {text: Ask about that ticket, once: true}]\n- "
        "goto: start");
    later.tap("Return");
    EXPECT_THAT(describe_options(later.loaded.story, later.state()).options, ElementsAre("Go", "Ask about the rain"));
}

TEST_F(Saves, GiveNewVariablesTheirDeclaredValues) {
    const auto story = [](const char* variables, const char* line) {
        return load_clean(fmt::format("id: t\nvariables: {}\nscenes:\n  start:\n  - set: a = 5\n  - One.\n  - '{}'\n",
                                      variables, line));
    };
    Sitting(story("{a: 0, gone: 1}", "{a}"), home.path()).tap("F5");
    Sitting later(story("{b: 7, a: 0}", "{a} {b}"), home.path(), {}, std::nullopt);
    later.tap("Return", 2);
    EXPECT_EQ(later.line(), "5 7");
}

TEST_F(Saves, LinesStayReadWhenTheirSceneMovesButNotWhenTheyAreReworded) {
    files.write("story.yaml", "id: tale\nstart: start\n");
    files.write("scenes/a.yaml",
                "start: [The rain has stopped., Nobody is waiting here., The gate is shut., Unread.]\n");
    Sitting(load_story(files.path()), home.path()).tap("Return", 2);
    std::filesystem::remove(files / "scenes/a.yaml");
    files.write("scenes/b.yaml",
                "opening: [The rain has stopped., Nobody was waiting here., The gate is shut., Unread.]\n");
    files.write("story.yaml", "id: tale\nstart: opening\n");
    Sitting later(load_story(files.path()), home.path(), {}, "opening");
    later.tap("N");
    EXPECT_EQ(later.line(), "Nobody was waiting here.");
    later.tap("N");
    EXPECT_EQ(later.line(), "Unread.");
}

TEST_F(Saves, TwoCopiesAtOnceLoseNoReadMarks) {
    const std::string story = story_with("- choice: [{text: a, then: [A1, A2]}, {text: b, then: [B1, B2]}]\n- Last");
    {
        Sitting one(load_clean(story), home.path());
        Sitting other(load_clean(story), home.path());
        one.tap("1");
        other.tap("2");
        one.tap("Return");
        other.tap("Return");
    }
    for (const char* option : {"1", "2"}) {
        const Folder copy;
        copy.write("read-marks.txt", home.read("read-marks.txt"));
        Sitting later(load_clean(story), copy.path());
        later.tap(option);
        later.tap("N");
        EXPECT_EQ(later.line(), "Last");
    }
}

TEST_F(Saves, DrawTheSameRandomNumberAfterEveryLoad) {
    const char* steps = "- One.\n- set: trust = random(1, 1000000)\n- '{trust}'";
    Sitting& play = start(steps);
    play.tap("F5");
    play.tap("Return");
    const std::string first = play.line();
    for (int loads = 0; loads < 10; ++loads) {
        Sitting& later = resume(steps);
        later.tap("Return");
        EXPECT_EQ(later.line(), first);
    }
}

TEST_F(Saves, BringBackTheStageAndItsMusic) {
    std::filesystem::copy(source_path("tests/store/story-1"), files.path(), std::filesystem::copy_options::recursive);
    files.write("tune.ogg", "");
    const std::string steps = "- music: tune.ogg\n- show: lamp.svg\n  at: left\n  with: cut\n" + numbered(1, 7);
    Sitting& play = start(steps);
    play.tap("Return", 5);
    play.tap("F5");
    const Scenery scenery = play.state().scenery;
    EXPECT_EQ(scenery.music.file, "tune.ogg");
    EXPECT_EQ(scenery.figures.size(), 1);
    EXPECT_TRUE(resume(steps).state().scenery == scenery);
}

TEST_F(Saves, ResumeOnThePageReachedWithoutRepeatingItsEvents) {
    const std::string steps = "- '[event bell]" + repeated("row[br]", 8) + "end'\n- Next.";
    Sitting& play = start(steps);
    play.tap("Return", 2);
    play.tap("F5");
    EXPECT_THAT(play.take(&event::Signal::name), ElementsAre("bell"));
    Sitting& later = resume(steps);
    EXPECT_EQ(later.game.stage()->playthrough().line()->stop().page, 2);
    EXPECT_THAT(later.take(&event::Signal::name), IsEmpty());
}

TEST_F(Saves, KeepTextAsText) {
    const char* steps = "- ask: name\n- 'Press \\* then \\#, {name}.'\n- Next.";
    const std::string shown = "Press * then #, [b]*x*{trust}.";
    Sitting& play = start(steps);
    play.send(TextInput{"[b]*x*{trust}"});
    for (const char* key : {"Return", "F5", "L"}) play.tap(key);
    EXPECT_EQ(play.items().back(), shown);
    Sitting& later = start(steps, {}, std::nullopt);
    later.pick("Load");
    later.pick(shown);
    EXPECT_EQ(later.line(), shown);
    EXPECT_THAT(later.state().line.value().text.spans, IsEmpty());
}

TEST_F(Saves, ThatNameOutsideFilesOrHoldUnknownDataAreRefusedAndChangeNothing) {
    Sitting& play = start("- One.\n- Two.");
    play.tap("F5");
    play.tap("Return");
    play.take_notices();
    const std::string body(unseal(save_kind, home.read("saves/quick.save"), "").body);
    const std::size_t second_row = body.find('\n') + 1;
    const std::size_t journal = body.find('\n', second_row);
    for (const char* patch : {R"([{"op":"add","path":"/moments/0/1/scenery","value":{"music":{"file":"../outside"}}}])",
                              R"([{"op":"add","path":"/moments/0/1/run","value":"x"}])",
                              R"([{"op":"add","path":"/moments/0/1/memory/variables","value":{"trust":[1]}}])",
                              R"([{"op":"add","path":"/moments/0/1/seed","value":1e24}])",
                              R"([{"op":"add","path":"/moments/0/1/rollback_stops","value":-1}])",
                              R"([{"op":"add","path":"/moments/0/1/at","value":{"step":99}}])",
                              R"([{"op":"add","path":"/moments/0/1/calls","value":[0,0,[{}]]}])",
                              R"([{"op":"add","path":"/moments/0/1/scenery","value":{"layout":"spiral"}}])",
                              R"([{"op":"replace","path":"/moments/0/0","value":9}])",
                              R"([{"op":"add","path":"/story","value":"another"}])"}) {
        const auto changed =
            nlohmann::json::parse(body.substr(second_row, journal - second_row)).patch(nlohmann::json::parse(patch));
        home.write("saves/quick.save",
                   seal(save_kind, body.substr(0, second_row) + changed.dump() + body.substr(journal)));
        EXPECT_FALSE(play.game.load("quick")) << patch;
        EXPECT_EQ(play.take_notices().size(), 1);
        EXPECT_EQ(play.line(), "Two.");
    }
}

TEST_F(Saves, OfFormatOneAlwaysLoad) {
    home.write("saves/1.save", read_file(source_path("tests/store/format-1.save")));
    Sitting play(load_story(source_path("tests/store/story-1")), home.path(), {}, std::nullopt);
    play.pick("Continue");
    EXPECT_EQ(play.line(), "Rin, you have 2 tickets.");
    EXPECT_EQ(play.state().scenery.figures.size(), 1);
    EXPECT_EQ(play.state().scenery.weather.kind, Weather::Kind::rain);
    play.tap("Return", 2);
    EXPECT_THAT(describe_options(play.loaded.story, play.state()).options, ElementsAre("Leave"));
    play.tap("PageUp", 10);
    EXPECT_EQ(play.state().moment, Moment::question);
}

TEST_F(Saves, AreMadeAtChoicesAndOnQuitting) {
    const char* steps = "- One.\n- choice: [a, b]\n- Two.\n- Three.";
    start(steps).tap("Return");
    Sitting& at_choice = resume(steps);
    EXPECT_EQ(at_choice.state().moment, Moment::choice);
    at_choice.tap("1");
    at_choice.tap("Return");
    at_choice.send(WindowInput::closed);
    EXPECT_TRUE(at_choice.game.is_over());
    EXPECT_EQ(resume(steps).line(), "Three.");
}

TEST_F(Saves, MadeInAWaitKeepThePickBeforeIt) {
    const std::string steps = "- choice: [{text: Left, then: [wait: 9, Went left.]}, Right]";
    Sitting& play = start(steps);
    play.tap("1");
    play.send(WindowInput::closed);
    EXPECT_EQ(resume(steps).line(), "Went left.");
}

TEST_F(Saves, ALastingValueOutlivesRollingBackToAChoiceAndChangingASetting) {
    Sitting play(load_clean("lasting: {met: 0}\nscenes: {start: [choice: [a, b], set: met += 1, After.]}"),
                 home.path());
    for (const char* key : {"1", "Home"}) play.tap(key);
    play.game.change_setting(find_setting("high_contrast"), "true");
    EXPECT_EQ(play.state().moment, Moment::choice);
    EXPECT_THAT(play.state().memory.variables, ElementsAre(Value(1.0)));
}

TEST_F(Saves, AreOrderedByTheirOwnTimesAndLeaveANewerReleasesAlone) {
    Sitting& first = start(numbered(1, 9));
    first.take_notices();
    SaveWriter writer(first.loaded.story);
    for (const auto& [slot, time] : {std::pair("2", 2000), {"1", 1000}, {"auto-2", 3}, {"auto-3", 4}})
        home.write(fmt::format("saves/{}.save", slot),
                   seal(save_kind, writer.write(first.game.stage()->history(), time)));
    std::filesystem::last_write_time(home.write("saves/auto-1.save", "katari save 3 0\n"),
                                     std::filesystem::last_write_time(home / "saves/2.save") - std::chrono::hours(1));
    home.write("saves/3.save.bak", home.read("saves/1.save"));
    Sitting& play = start(numbered(1, 9));
    play.game.saver().save(std::nullopt);
    EXPECT_THAT(play.take_notices(), IsEmpty());
    EXPECT_THAT(play.data.slots->used(), ElementsAre("auto-2", "2", "1", "auto-3", "auto-1", "3"));
}

TEST_F(Saves, CarryAThousandLinesOfRollback) {
    Sitting& play = start(numbered(1, 1100));
    for (int line = 1; line < 1100; ++line) play.send(KeyInput{"Pad B"});
    play.tap("F5");
    Sitting& later = resume(numbered(1, 1100));
    for (int line = 0; line < 1050; ++line) later.send(KeyInput{"Wheel Up"});
    EXPECT_EQ(later.line(), "This is line number 50.");
    later.tap("Wheel Down");
    EXPECT_EQ(later.line(), "This is line number 51.");
}

TEST_F(Saves, ZeroedSettingsAndReadMarksGiveWayToTheirBackups) {
    Sitting& play = start("- One.\n- Two.\n- Three.");
    play.tap("Return");
    play.game.change_setting(find_setting("volume"), "0.5");
    play.game.change_setting(find_setting("captions"), "true");
    start("- One.", {}, std::nullopt);
    for (const char* name : {"settings", "read-marks.txt"}) home.write(name, std::string(home.read(name).size(), '\0'));

    Sitting& later = start("- One.\n- Two.\n- Three.");
    EXPECT_THAT(later.take_notices(),
                ElementsAre(testing::AllOf(HasSubstr("settings is damaged"), HasSubstr("read-marks"))));
    EXPECT_EQ(later.data.settings.settings().volumes.master, 0.5F);
    later.tap("N");
    EXPECT_EQ(later.line(), "Three.");
    later.game.change_setting(find_setting("volume"), "0.6");
    const auto is_kept_aside = [](const auto& entry) {
        return entry.path().string().find(".damaged-") != std::string::npos;
    };
    EXPECT_EQ(std::ranges::count_if(std::filesystem::directory_iterator(home.path()), is_kept_aside), 2);
}

}  // namespace
}  // namespace katari
