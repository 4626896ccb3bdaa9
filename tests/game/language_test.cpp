#include "settings/languages.hpp"
#include "support/props.hpp"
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
    for (const char* language : {"zh", "zh-TW", "ja", "ko", "es-MX", "pt-BR", "fr", "de_AT", "ru"}) {
        const Phrases phrases(language);
        EXPECT_NE(phrases("New game"), "New game") << language;
        for (std::size_t row = 0; row < english_phrases.size(); ++row) {
            const std::string_view wording = phrases.wording(row);
            for (const std::string_view part : {"{1}", "{2}", "*", "%"})
                EXPECT_EQ(wording.find(part) == wording.npos, english_phrases[row].find(part) == wording.npos)
                    << wording;
        }
    }
    for (const char* traditional : {"zh-Hant", "zh_HK", "yue"}) EXPECT_EQ(Phrases(traditional)("Settings"), "設定");
}

TEST(Languages, APlayerGetsTheClosestFormOfTheirOwn) {
    Story story{.language = "en"};
    for (const char* language : {"zh-CN", "zh-TW", "es-ES", "de-DE", "ru", "en-GB"})
        story.locales.push_back({language});
    for (const auto& [wish, given] : {std::pair{"zh_HK", "zh-TW"},
                                      {"zh-Hant", "zh-TW"},
                                      {"zh-SG", "zh-CN"},
                                      {"es_MX", "es-ES"},
                                      {"de_AT", "de-DE"},
                                      {"en-US", "en"},
                                      {"en-AU", "en-GB"},
                                      {"uk", "en"},
                                      {"fr", "en"}}) {
        EXPECT_EQ(choose_language(story, Strings{wish}), given) << wish;
        const std::vector<const Locale*> serving = locales_for(story, wish);
        EXPECT_EQ(serving.empty() ? "en" : serving.front()->language, given) << wish;
    }
}

TEST(Languages, ACardThatIsUpAndASoundsCaptionFollowAChange) {
    const Folder story;
    const Folder data;
    Props().write_tone(story.write("door.wav", "").string(), 440, 0.1);
    story.write("story.yaml",
                "language: en\ncaptions: {door.wav: A knock}\nscenes: {start: [One., {card: Monday, time: 60}, sound: "
                "./door.wav, Two.]}");
    translate_in(story, "de", {{"Monday", "Montag"}, {"A knock", "Es klopft"}});
    Sitting play(load_story(story.path()), data.path());
    play.tap("Return");
    play.game.change_setting(find_setting("language"), "de");
    EXPECT_EQ(play.state().caption.text, "Montag");

    const Settings settings{.captions = true};
    Narrator narrator(play.game.story(), play.game.appearance().translation(), settings);
    narrator.describe(event::SoundPlayed{"./door.wav"});
    EXPECT_EQ(narrator.take_caption(), "[Es klopft]");
}

}  // namespace

}  // namespace katari
