#include "settings/languages.hpp"
#include "support/sitting.hpp"
#include "support/testing.hpp"
#include "support/translator.hpp"

namespace katari {
namespace {

class InTwoLanguages : public testing::Test {
protected:
    InTwoLanguages() {
        story.write(
            "story.yaml",
            "title: Tale\nlanguage: en\n" +
                story_with("- mara: 'Take it.[event coin][wait] Go.[event door]'\n- choice: [Stay]\n- end: Home"));
        translate_in(story, "zh",
                     {{"Take it.[event coin][wait] Go.[event door]",
                       "[pause 0.1]拿[pause 0.1]着。[event coin][wait]走。[event door]"},
                      {"Stay", "留下"},
                      {"Mara", "玛拉"},
                      {"Tale", "故事"}});
    }

    Folder story;
    Folder data;
};

TEST_F(InTwoLanguages, SwitchingInMidLineKeepsThePlaceAndGivesEachEventOnce) {
    Sitting play(load_story(story.path()), data.path());
    play.tap("Escape");
    play.pick("Language");
    EXPECT_THAT(play.items(), Contains("语言: 中文"));
    play.tap("Escape");
    EXPECT_EQ(play.line(), "拿着。走。");
    play.tap("Return", 2);
    EXPECT_EQ(play.state().options.at(0).text.text, "留下");
    EXPECT_THAT(play.take(&event::Signal::name), ElementsAre("coin", "door"));
}

TEST_F(InTwoLanguages, ASaveFromOneLoadsInTheOtherWithOneBacklogEntry) {
    Sitting play(load_story(story.path()), data.path());
    play.tap("Return", 2);
    play.tap("F5");
    play.game.change_setting(find_setting("language"), "zh");
    play.tap("F9");
    play.tap("L");
    EXPECT_THAT(play.items(), ElementsAre("玛拉: 拿着。走。", "选项: 留下"));
}

TEST_F(InTwoLanguages, TheChoiceIsRememberedAndTheSystemsLanguageComesBeforeIt) {
    const Story tale = load_story(story.path()).story;
    EXPECT_EQ(choose_language(tale, Strings{"", "fr-FR", "zh-CN", "en"}), "zh");
    EXPECT_EQ(choose_language(tale, Strings{"en", "zh-CN"}), "en");
    Sitting(load_story(story.path()), data.path(), {}, std::nullopt).pick("Language");
    Sitting again(load_story(story.path()), data.path(), {}, std::nullopt);
    EXPECT_EQ(again.game.menu()->page().title, "故事");
}

TEST(Phrases, AreBuiltInForAStorysOwnLanguageAndKeepTheirValues) {
    const Folder data;
    EXPECT_THAT(Sitting(load_clean("language: ja\n" + story_with("- a")), data.path(), {}, std::nullopt).items(),
                Contains("はじめから"));
    EXPECT_EQ(Phrases()("Endings: {1} of {2}", "{2}", "3"), "Endings: {2} of 3");
    for (const PhraseRow& row : phrase_table) {
        for (const std::string_view value : {"{1}", "{2}"}) {
            for (const std::string_view wording : {row.chinese, row.japanese})
                EXPECT_EQ(wording.find(value) == wording.npos, row.english.find(value) == wording.npos) << wording;
        }
    }
}

}  // namespace

}  // namespace katari
