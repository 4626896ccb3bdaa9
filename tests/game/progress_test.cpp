// What a running game does so that no progress is lost: saving as it goes, `lasting` changes, and moving data about.
#include "base/files.hpp"
#include "support/sitting.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Sitting> sit(const std::string& yaml, const Folder& home, std::optional<std::string> scene = "a") {
    return std::make_unique<Sitting>(load_clean("id: g\n" + yaml), home.path(), Strings{}, std::move(scene));
}

std::unique_ptr<Sitting> carry_on(const std::string& yaml, const Folder& home) {
    auto play = sit(yaml, home, std::nullopt);
    play->pick("Continue");
    return play;
}

std::map<std::string, std::string> contents_of(const Folder& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
        if (entry.is_regular_file()) files[entry.path().string()] = read_file(entry.path());
    }
    return files;
}

const std::string clears = "lasting: {clears: 0}\nscenes: {a: [Last., set: clears += 1, 'Cleared {clears}.', Bye.]}";

TEST(Lasting, RollingBackAndReadingOnAppliesAChangeOnce) {
    const Folder home;
    const auto play = sit(clears, home);
    for (const char* key : {"Return", "PageUp", "Return", "Return", "PageUp", "PageUp", "PageDown", "PageUp", "Return"})
        play->tap(key);
    EXPECT_EQ(play->line(), "Cleared 1.");
    play->game.start_new();
    play->tap("Return");
    EXPECT_EQ(play->line(), "Cleared 2.");
}

TEST(Lasting, AChangeIsAppliedOnceAcrossASaveAndAPatch) {
    for (const bool saves_rolled_back : {false, true}) {
        const Folder home;
        auto play = sit(clears, home);
        play->tap("Return");
        if (saves_rolled_back) play->tap("PageUp");
        play->tap("F5");
        play.reset();
        play = carry_on("lasting: {clears: 0}\nscenes: {a: [New., Last., set: clears += 1, 'Cleared {clears}.', Bye.]}",
                        home);
        if (!saves_rolled_back) play->tap("PageUp");
        play->tap("Return");
        EXPECT_EQ(play->line(), "Cleared 1.");
    }
}

TEST(Lasting, TheLastOptionTakenDecidesAPlainValue) {
    const Folder home;
    const auto play = sit(
        "lasting: {x: 0}\nscenes: {a: [choice: [{text: a, then: [set: x = 1]}, {text: b, then: [set: x = 2]}], '{x}']}",
        home);
    for (const char* key : {"1", "PageUp", "2", "PageUp", "1"}) play->tap(key);
    EXPECT_EQ(play->line(), "1");
}

TEST(Lasting, AGameKilledInAWaitDoesNotApplyAChangeAgain) {
    const std::string story = "lasting: {n: 0}\nscenes: {a: [One., set: n += 1, wait: 60, '{n}']}";
    const Folder home;
    auto play = sit(story, home);
    play->tap("Return");
    play->take_notices();
    play.reset();
    play = carry_on(story, home);
    play->tap("Return", 2);
    EXPECT_EQ(play->line(), "1");
}

TEST(Autosave, FollowsEachLineAndKeepsTheLastChoices) {
    const std::string story = "scenes: {a: [choice: [a], One., choice: [b], Two., Three., Four.]}";
    const Folder home;
    auto play = sit(story, home);
    for (const char* key : {"1", "Return", "1", "Return", "Return", "PageUp"}) {
        play->take_notices();
        play->tap(key);
    }
    play.reset();
    play = carry_on(story, home);
    EXPECT_EQ(play->line(), "Four.");
    const Strings slots = play->data.slots->used();
    ASSERT_EQ(slots.size(), 3);
    for (const std::size_t nth : {1, 2}) {
        play->game.load(slots[nth]);
        EXPECT_EQ(play->state().options.at(0).text.text, nth == 1 ? "b" : "a");
    }
}

TEST(Autosave, TwoGamesAtOnceKeepEachOthersPlacesAndQuickSaves) {
    const std::string story = "scenes: {a: [choice: [{text: x, then: [Mine., Mine too.]}, {text: y, goto: a}]]}";
    const Folder home;
    const auto one = sit(story, home);
    const auto other = sit(story, home);
    for (const char* key : {"1", "F5", "Return"}) one->tap(key);
    one->take_notices();
    for (const char* key : {"2", "2", "2", "2", "F5"}) {
        other->tap(key);
        other->take_notices();
    }
    Strings lines;
    for (const std::string& slot : other->data.slots->used())
        lines.push_back(other->data.slots->preview(slot).value().summary.line);
    EXPECT_THAT(lines, testing::IsSupersetOf({"Mine.", "Mine too."}));
}

class SetBack : public testing::Test {
protected:
    static std::string story(const char* added) {
        return fmt::format(
            "variables: {{n: 0, hat: false}}\nscenes: {{a: [One., {}Two., choice: [x, {{text: y, then: [set: n = "
            "5]}}], Three., '{{n}} {{hat}}']}}",
            added);
    }

    /// Plays to the last line, calls `leave`, and continues in a story with a new choice near its start.
    std::unique_ptr<Sitting> patch_after(const std::function<void(Sitting&)>& leave) {
        auto play = sit(story(""), home);
        for (const char* key : {"Return", "Return", "2", "Return"}) play->tap(key);
        leave(*play);
        play.reset();
        return carry_on(story("choice: [Bare, {text: Hat, then: [set: hat = true]}], "), home);
    }

    static void close_window(Sitting& play) { play.send(WindowInput::closed); }

    Folder home;
};

TEST_F(SetBack, KeepsTheSaveAndOffersTheRestOfTheRouteAfterANewChoice) {
    const auto play = patch_after(close_window);
    EXPECT_THAT(play->take_notices(), ElementsAre(AllOf(HasSubstr("resumes earlier"), HasSubstr("kept in slot 1"))));
    EXPECT_EQ(play->data.slots->preview("1").value().summary.line, "5 false");
    play->tap("2");
    play->tap("Return");
    EXPECT_EQ(play->line(), "5 true");
}

TEST_F(SetBack, AnOfferThatWasDismissedStaysOnThePauseScreen) {
    const auto play = patch_after(close_window);
    for (const char* key : {"2", "Escape", "Return", "Escape"}) play->tap(key);
    play->pick("Go on to where I was");
    EXPECT_EQ(play->line(), "5 true");
}

TEST_F(SetBack, AQuickSaveOutlivesTheNextOne) {
    const auto play = patch_after([](Sitting& first) { first.tap("F5"); });
    for (int loads = 0; loads < 2; ++loads) ASSERT_TRUE(play->game.load("quick"));
    play->tap("F5", 2);
    play->take_notices();
    EXPECT_EQ(play->data.slots->preview("1").value().summary.line, "5 false");
    EXPECT_FALSE(play->data.slots->has("2"));
}

class Transfer : public testing::Test {
protected:
    /// Leaves a quick save at "Two.", an ending, a `lasting` value, a setting and read marks in `there`.
    void SetUp() override {
        const auto play = sit(story, there);
        for (const char* key : {"Return", "F5", "Return", "Return"}) play->tap(key);
        play->game.change_setting(find_setting("volume"), "0.5");
        exported = play->data.export_all().bytes;
    }

    const std::string story = "lasting: {runs: 0}\nscenes: {a: [set: runs += 1, One., Two., Three., end: Done]}";
    Folder there;
    Folder here;
    Folder downloads;
    std::string exported;
};

TEST_F(Transfer, MovesEverythingAndReplacesNoSave) {
    const auto play = sit(story, here);
    play->tap("F5");
    play->take_notices();
    play->game.show_title();
    for (const char* added : {"2", "0"}) {
        play->send(FileInput{downloads.write("g.katari-data", exported)});
        EXPECT_THAT(play->take_notices(), ElementsAre(testing::EndsWith(added)));
    }
    EXPECT_EQ(play->data.settings.settings().volumes.master, 0.5F);
    EXPECT_THAT(play->data.progress.endings(), ElementsAre("Done"));
    EXPECT_EQ(play->data.slots->preview("quick").value().summary.line, "One.");
    EXPECT_GT(play->data.slots->thumbnail("2").width, 0);
    ASSERT_TRUE(play->game.load("2"));
    EXPECT_EQ(play->line(), "Two.");
    play->tap("N");
    EXPECT_EQ(play->state().moment, Moment::end);
}

TEST_F(Transfer, AsksBeforeItChangesALastingValueAndKeepsEachOneThatItReplaces) {
    const auto play = sit(story, here);
    const auto runs_after = [&](const char* answer) {
        play->game.start_new();
        play->wait(0.1);
        play->game.show_title();
        play->send(FileInput{downloads.write("g.katari-data", exported)});
        play->pick(answer);
        Memory memory = fresh_memory(play->game.story().scope, 0);
        play->data.progress.recall(memory);
        return to_string(memory.variables[0]);
    };
    EXPECT_EQ(runs_after("Cancel"), "2");
    EXPECT_THAT(play->data.progress.endings(), IsEmpty());
    EXPECT_EQ(runs_after("This device's"), "3");
    EXPECT_THAT(play->data.progress.endings(), ElementsAre("Done"));
    EXPECT_EQ(runs_after("The file's"), "1");
    EXPECT_EQ(runs_after("The file's"), "1");
    EXPECT_THAT(read_file(here / "progress.before-import-1"), HasSubstr("\"runs\": 4"));
    EXPECT_THAT(read_file(here / "progress.before-import-2"), HasSubstr("\"runs\": 2"));
}

TEST_F(Transfer, AnExportNamesWhatItHadToLeaveOut) {
    there.write("saves/7.save", "katari save 2 0\n");
    EXPECT_THAT(sit(story, there)->data.export_all().damaged, ElementsAre("saves/7.save"));
}

TEST_F(Transfer, ADamagedOrForeignFileIsRefusedAndChangesNothing) {
    const std::string body(unseal({"data"}, exported, "").body);
    const auto with = [&](std::string_view from, std::string_view to) {
        return seal({"data"}, std::string(body).replace(body.rfind(from), from.size(), to));
    };
    const auto play = sit(story, here);
    play->take_notices();
    const auto before = contents_of(here);
    for (const std::string& bytes :
         {std::string(), exported.substr(0, exported.size() / 2), there.read("saves/quick.save"),
          with(R"("story":"g"}
katari settings)",
               R"("story":"h"}
katari settings)"),
          with("saves/quick.save", "../../quick.save"), with("Two.", "Tow."), with("katari save 2", "katari save 9")}) {
        play->send(FileInput{downloads.write("bad.katari-data", bytes)});
        EXPECT_THAT(play->take_notices(), ElementsAre(StartsWith("Nothing was imported: ")));
        EXPECT_EQ(contents_of(here), before);
    }
}

}  // namespace
}  // namespace katari
