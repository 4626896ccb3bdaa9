#include "gettext/po_library.hpp"
#include "support/process.hpp"
#include "support/props.hpp"
#include "support/testing.hpp"
#include "support/translator.hpp"

namespace katari {
namespace {

class Translating : public testing::Test {
protected:
    void write(std::string_view steps) const { story.write("story.yaml", "language: en\n" + story_with(steps)); }

    Strings lines_in(const std::string& language, Strings more = {}) const {
        more.insert(more.begin(), {"run", story.path(), "--json", "--lang", language});
        Strings texts;
        for (const Json& event : run_katari(more).objects()) {
            if (event.value("event", "") == "line") texts.push_back(event["text"]);
        }
        return texts;
    }

    Strings codes() const {
        Strings found;
        for (const Json& fault : run_katari({"check", story.path(), "--json"}).objects())
            found.push_back(fault["severity"].get<std::string>() + ' ' + fault["code"].get<std::string>());
        return found;
    }

    PoEntry entry_with(const std::string& text) const {
        const PoFile po = read_catalogue_in(story, "de");
        return po.entries.at(std::ranges::find(po.entries, text, &PoEntry::text) - po.entries.begin());
    }

    void update() const {
        ASSERT_EQ(run_katari({"translate", story.path(), "de"}).status, 0);
        const Outcome compiled = Process({"msgfmt", "--check", "-o", "/dev/null", story / "locales/de.po"}).finish();
        EXPECT_EQ(compiled.log, "");
        EXPECT_EQ(compiled.status, 0);
    }

    Folder story;
};

TEST_F(Translating, WritesEveryTextWithItsSpeakerAndContext) {
    write(
        "- Rain.\n- mara: 'Say \"*no*\", \\% {name}.'\n- choice: [Yes]\n- {ask: name, prompt: 'Who?'}\n- card: One\n- "
        "end: Home");
    update();
    const std::string po = story.read("locales/de.po");
    EXPECT_THAT(po, HasSubstr("#. Said by Mara.\n#. After Narration: `Rain.`\n#: story.yaml:7\nmsgctxt \"mara @ "
                              "start\"\nmsgid \"Say \\\"*no*\\\", \\\\% {name}.\""));
    for (const char* source : {"Mara", "Yes", "Who?", "One", "Home", "Quick save"})
        EXPECT_THAT(po, HasSubstr(std::string("msgid \"") + source + '"'));
    update();
    EXPECT_EQ(story.read("locales/de.po"), po);
}

TEST_F(Translating, ARegionFallsBackToItsLanguageAndThenToTheSource) {
    write("- January.\n- Rain.\n- Snow.");
    translate_in(story, "de", {{"January.", "Januar."}, {"Rain.", "Regen."}});
    EXPECT_THAT(lines_in("de-AT"), ElementsAre("Januar.", "Regen.", "Snow."));
    translate_in(story, "de_AT", {{"January.", "Jänner."}});
    EXPECT_THAT(lines_in("de-at"), ElementsAre("Jänner.", "Regen.", "Snow."));
    EXPECT_THAT(lines_in("de"), ElementsAre("Januar.", "Regen.", "Snow."));
    EXPECT_THAT(lines_in("fr"), ElementsAre("January.", "Rain.", "Snow."));
}

TEST_F(Translating, PluralsFollowTheBaseLanguageOfTheTextThatIsShown) {
    const std::string coins = "{trust} [plural trust][case one]coin[else]coins[/plural]";
    write("- '" + coins + "'\n- '[plural trust][case few]few[else]other[/plural]'");
    translate_in(story, "pl", {{coins, "{trust} [plural trust][case one]moneta[case few]monety[else]monet[/plural]"}});
    for (const auto& [count, english, polish] :
         {std::tuple{"1", "1 coin", "1 moneta"}, {"2", "2 coins", "2 monety"}, {"5", "5 coins", "5 monet"}}) {
        EXPECT_THAT(lines_in("en-NZ", {"--set", std::string("trust=") + count}), ElementsAre(english, "other"));
        EXPECT_THAT(lines_in("pl-PL", {"--set", std::string("trust=") + count}), ElementsAre(polish, "other"));
    }
}

TEST_F(Translating, FixingATypoKeepsTheTranslationAndTheVoiceAndFlagsIt) {
    write("- Rain.\n- {mara: I did not recieve it., id: post}\n- mara: Teh end.");
    Props().write_tone((story / "voice/post.wav").string(), 440, 0.1);
    translate_in(story, "de", {{"I did not recieve it.", "Nie erhalten."}, {"Teh end.", "Ende."}});
    write("- New.\n- Rain.\n- {mara: I did not receive it., id: post}\n- mara: The end.");
    EXPECT_THAT(lines_in("de"), ElementsAre("New.", "Rain.", "Nie erhalten.", "Ende."));
    EXPECT_THAT(codes(), ElementsAre("warning translation-changed", "warning translation-changed"));

    update();
    EXPECT_THAT(lines_in("de"), ElementsAre("New.", "Rain.", "Nie erhalten.", "Ende."));
    EXPECT_TRUE(entry_with("Ende.").fuzzy);
    EXPECT_EQ(entry_with("Nie erhalten.").previous_source, "I did not recieve it.");
    EXPECT_THAT(run_katari({"voices", story.path()}).output,
                HasSubstr(R"("I did not receive it.","","voice/post.wav","yes")"));
    EXPECT_THAT(codes(), IsEmpty());
}

TEST_F(Translating, APlayerNeverReadsWhatALineNoLongerSays) {
    const auto shows_translation = [this](const std::string& before, const std::string& after) {
        std::filesystem::remove_all(story / "locales");
        write("- First.\n- {say: \"" + before + "\", id: it}");
        translate_in(story, "de", {{before, "Übersetzt {name}"}});
        write("- First.\n- {say: \"" + after + "\", id: it}");
        const bool is_shown = lines_in("de").back().starts_with("Übersetzt");
        EXPECT_EQ(std::ranges::count(codes(), "warning translation-stale"), is_shown ? 0 : 1) << after;
        update();
        EXPECT_EQ(lines_in("de").back().starts_with("Übersetzt"), is_shown) << after;
        return is_shown;
    };
    for (const auto& [before, after] : {std::pair{"Spare the thief", "Kill the thief"},
                                        {"Kiss the prisoner", "Kill the prisoner"},
                                        {"I can go with you tonight", "I can't go with you tonight"},
                                        {"I am now ready to leave", "I am not ready to leave"},
                                        {"Pay 1.5 coins", "Pay 15 coins"},
                                        {"That is likely", "That is unlikely"},
                                        {"{name} did it", "{trust} did it"},
                                        {"Lose -5 gold", "Lose 5 gold"},
                                        {"Take 50%.", "Take 50."},
                                        {"{name} killed him", "Killed him {name}"},
                                        {"hatte", "hätte"},
                                        {"It is nowhere", "It is now here"},
                                        {"The first one", "The frist one"},
                                        {"我要去", "我不去"}})
        EXPECT_FALSE(shows_translation(before, after)) << after;
    for (const auto& [before, after] : {std::pair{"Spare the theif", "Spare the *thief*!"},
                                        {"See you tommorow", "See you, [i]tomorrow[/i]."},
                                        {"cant go on", "Can't go on"},
                                        {"The goverment's colour", "The government's color"}})
        EXPECT_TRUE(shows_translation(before, after)) << after;
}

TEST_F(Translating, AReviewBringsATranslationBackAndFlagsSurvive) {
    write("- Spare the thief.\n- Rain.");
    translate_in(story, "de", {{"Spare the thief.", "Verschone ihn."}, {"Rain.", "Regen."}});
    const auto edit = [this](std::string_view from, std::string_view to) {
        std::string po = story.read("locales/de.po");
        story.write("locales/de.po", po.replace(po.find(from), from.size(), to));
    };
    edit("msgctxt \"(narration) @ start\"\nmsgid \"Rain.",
         "#, fuzzy, max-length:40, no-c-format\nmsgctxt \"(narration) @ start\"\nmsgid \"Rain.");
    for (const char* rain : {"Rain!", "Rain."}) {
        write(std::string("- Kill the thief.\n- ") + rain);
        update();
        EXPECT_THAT(story.read("locales/de.po"), HasSubstr("#, fuzzy, max-length:40, no-c-format\n"));
    }
    EXPECT_THAT(lines_in("de"), ElementsAre("Kill the thief.", "Rain."));
    EXPECT_THAT(run_katari({"check", story.path()}).output, HasSubstr("2 translations"));
    edit("#, fuzzy\n", "");
    edit("Verschone ihn.", "Töte ihn.");
    EXPECT_THAT(lines_in("de"), ElementsAre("Töte ihn.", "Rain."));
}

/// Keeps the translated entries, and of the twins "1" to "3" those whose bits are in `kept`.
PoFile filtered(PoFile po, unsigned kept, bool has_hashes) {
    std::erase_if(po.entries, [&](const PoEntry& entry) {
        return entry.text.empty() || (entry.source == "Right." && (kept >> (entry.text[0] - '1') & 1) == 0);
    });
    // The first release's contexts had only the number.
    for (PoEntry& entry : po.entries) {
        if (!has_hashes && entry.source == "Right.")
            entry.context = "mara @ start" + (entry.text == "1" ? "" : " #" + entry.text);
    }
    return po;
}

TEST_F(Translating, EntriesKeepTheirLinesHoweverAPlatformFiltersOrSortsThem) {
    write("- Which way?\n- mara: Right.\n- So you agree.\n- mara: Right.\n- And a claim is a...\n- mara: Right.");
    translate_in(story, "de", {{"Right.", "1"}, {"Right.", "2"}, {"Right.", "3"}, {"Which way?", "Wohin?"}});
    const PoFile whole = read_catalogue_in(story, "de");
    for (unsigned variant = 0; variant < 32; ++variant) {
        const unsigned kept = variant % 8;
        PoFile po = filtered(whole, kept, (variant & 8) != 0);
        if (variant >= 16) std::ranges::reverse(po.entries);
        write_po(story / "locales/de.po", po);
        const Strings lines = lines_in("de");
        for (unsigned twin = 0; twin < 3; ++twin)
            EXPECT_EQ(lines.at(2 * twin + 1), (kept >> twin & 1) != 0 ? std::to_string(twin + 1) : "Right.") << variant;
    }
}

TEST_F(Translating, ALineThatTakesAnotherSpeakerOrATwinsPlaceAwaitsReview) {
    write("- Which way?\n- mara: Right.\n- Is that so?\n- mara: Right.\n- mara: Bye.");
    translate_in(story, "de", {{"Right.", ""}, {"Right.", "Stimmt."}, {"Bye.", "Tschüss."}});
    PoFile po = read_catalogue_in(story, "de");
    std::erase_if(po.entries, [](const PoEntry& entry) { return entry.text.empty(); });
    write_po(story / "locales/de.po", po);
    write("- Which way?\n- mara: Right.\n- 小明: Bye!");
    for (const bool is_updated : {false, true}) {
        if (is_updated) update();
        EXPECT_THAT(lines_in("de"), ElementsAre("Which way?", "Right.", "Bye!"));
    }
}

TEST_F(Translating, AnAnswerIsNotTranslatedAndNorIsAPassword) {
    story.write("story.yaml",
                "variables: {item: Rose, name: '', secret: moon}\n"
                "scenes: {a: ['{secret}', ask: name, {end: In, if: name == secret}, '{name}, {item}', end]}");
    translate_in(story, "de", {{"Rose", "Röschen"}});
    EXPECT_THAT(story.read("locales/de.po"), Not(HasSubstr("msgid \"moon")));
    EXPECT_THAT(lines_in("de", {"--answer", "Rose"}), ElementsAre("moon", "Rose, Röschen"));
}

TEST_F(Translating, ARenamedSpeakerKeepsTheirTranslations) {
    story.write("story.yaml", "speakers: [Mara]\nscenes: {a: [mara: Hello., mara: Bye.]}");
    translate_in(story, "de", {{"Hello.", "Hallo."}, {"Bye.", "Tschüss."}});
    story.write("story.yaml", "speakers: [Iva]\nscenes: {a: [iva: Hello., iva: Bye.]}");
    EXPECT_THAT(lines_in("de"), ElementsAre("Hallo.", "Tschüss."));
}

TEST_F(Translating, TextInVariablesAndNumbersAreShownInThePlayersLanguage) {
    story.write("story.yaml", R"(language: en
variables: {drink: tea, cup: '', route: secret, litres: 0.5}
scenes:
  a:
    - '{drink}, {litres}'
    - {set: cup = "coffee", if: route == "secret"}
    - set: drink = cup
    - '[gender drink][case coffee]Hot[else]Cold[/gender] {drink}, {litres}')");
    translate_in(story, "de", {{"{drink}, {litres}", "{litres} l {drink}"}, {"tea", "Tee"}, {"coffee", "*Kaffee*"}});
    EXPECT_THAT(story.read("locales/de.po"), Not(HasSubstr("secret")));
    EXPECT_THAT(lines_in("de"), ElementsAre("0,5 l Tee", "Hot *Kaffee*, 0.5"));
    EXPECT_THAT(run_katari({"voices", story.path()}).output, HasSubstr(R"("Hot / Cold tea, 0.5")"));
}

TEST_F(Translating, NoWorkIsLostWhenLinesGoComeBackOrMove) {
    write("- First of all.\n- A line about the weather.\n- Last of all.");
    translate_in(story, "de", {{"A line about the weather.", "Wetter."}, {"Last of all.", "Zuletzt."}});
    std::string po = story.read("locales/de.po");
    story.write("locales/de.po", po.insert(po.find("#. Narration."), "# Ask the author.\n"));
    write("- Last of all.");
    update();
    EXPECT_TRUE(entry_with("Wetter.").obsolete);
    EXPECT_THAT(story.read("locales/de.po"), HasSubstr("# Ask the author."));

    story.write("story.yaml", "scenes:\n  renamed: [Last of all., A line about the weather.]");
    update();
    EXPECT_THAT(lines_in("de"), ElementsAre("Zuletzt.", "Wetter."));
    EXPECT_FALSE(entry_with("Zuletzt.").fuzzy);
}

TEST_F(Translating, LinesWithTheSameWordsKeepTheirOwnTranslations) {
    const std::string steps = "- Is it raining?\n- Yes.\n- Is it not cold?\n- Yes.\n- Goodbye.";
    write(steps);
    translate_in(story, "de", {{"Yes.", "Ja."}, {"Yes.", "Doch."}});
    write("- Ready?\n- Yes.\n- Then listen.\n" + steps);
    EXPECT_THAT(lines_in("de"), ElementsAre("Ready?", "Yes.", "Then listen.", "Is it raining?", "Ja.",
                                            "Is it not cold?", "Doch.", "Goodbye."));
    write("- Is it not cold?\n- Yes.\n- Goodbye.");
    update();
    EXPECT_THAT(lines_in("de"), ElementsAre("Is it not cold?", "Doch.", "Goodbye."));
    EXPECT_TRUE(entry_with("Ja.").obsolete);
}

TEST_F(Translating, AVeryLongLineThatIsRewordedAndMovedKeepsItsTranslation) {
    std::string speech;
    for (int nth = 0; nth < 100; ++nth) speech += fmt::format("Count {} sheep. ", nth);
    write("- First.\n- " + speech + "Sleep.\n- Second.");
    translate_in(story, "de", {{speech + "Sleep.", "Schafe."}});
    story.write("story.yaml", story_with("- goto: later") + "  later: [Night falls., " + speech + "Wake., Dawn.]");
    update();
    EXPECT_EQ(entry_with("Schafe.").source, speech + "Wake.");
}

TEST_F(Translating, WorkOutlivesRewordingThenReplacementWithOrWithoutAnId) {
    for (const char* id : {"", ", id: late"}) {
        const auto reword = [&](const char* line) {
            write(fmt::format("- First.\n- {{say: {}{}}}\n- Last.", line, id));
            update();
        };
        std::filesystem::remove_all(story / "locales");
        reword("The train is late.");
        translate_in(story, "de", {{"The train is late.", "Zu spät."}});
        for (const char* line : {"The train is very late.", "Bananas grow on Mars!", "Bananas grow on Venus!"})
            reword(line);
        EXPECT_EQ(std::ranges::count(read_catalogue_in(story, "de").entries, true, &PoEntry::obsolete), 1);
        translate_in(story, "de", {{"Bananas grow on Venus!", "Bananen!"}});
        reword("The train is late.");
        EXPECT_THAT(lines_in("de"), ElementsAre("First.", "Zu spät.", "Last.")) << id;
        EXPECT_TRUE(entry_with("Bananen!").obsolete);
    }
}

TEST_F(Translating, ADraftOrAnUndoneRewriteNeverDisplacesTheRightText) {
    const auto reword = [&](const char* line) {
        write(fmt::format("- First.\n- {{say: {}, id: late}}\n- Last.", line));
        update();
    };
    reword("The train is late.");
    translate_in(story, "de", {{"The train is late.", "Zu spet."}});
    reword("Bananas grow on Mars!");
    reword("The train is late.");
    translate_in(story, "de", {{"The train is late.", "Zu spät."}});
    reword("Bananas grow on Mars!");
    EXPECT_EQ(entry_with("Zu spät.").source, "Bananas grow on Mars!");

    translate_in(story, "de", {{"Bananas grow on Mars!", "Bananen!"}});
    reword("Who owns my umbrella.");
    reword("The train is late.");
    EXPECT_THAT(lines_in("de"), Contains("Zu spät."));
    EXPECT_TRUE(entry_with("Bananen!").fuzzy);
}

TEST_F(Translating, TextsWithTheSameWordsStayApartWhateverTheirScenesAreCalled) {
    story.write("story.yaml",
                "title: Home\nscenes: {'day #1': [Right., goto: 'day #2'], 'day #2': [Right., goto: 'a [b]'], 'a [b]': "
                "[Right., end: Home]}");
    translate_in(
        story, "de",
        {{"Right.", "Gut."}, {"Right.", "Rechts."}, {"Right.", "Recht."}, {"Home", "Zuhause"}, {"Home", "Heimkehr"}});
    EXPECT_THAT(lines_in("de"), ElementsAre("Gut.", "Rechts.", "Recht."));
    EXPECT_THAT(codes(), IsEmpty());
    EXPECT_THAT(run_katari({"run", story.path(), "--lang", "de"}).output, HasSubstr("Ende: Heimkehr"));
}

TEST_F(Translating, AClipInAFolderBelongsToTheIdThatNamesThatFolder) {
    write("- {say: One., id: ch1/001}\n- {say: Two., id: '001'}");
    Props().write_tone(story.write("voice/ch1/001.wav", "").string(), 440, 0.1);
    EXPECT_THAT(
        run_katari({"voices", story.path()}).output,
        testing::AllOf(HasSubstr(R"("One.","","voice/ch1/001.wav","yes")"), HasSubstr(R"("voice/001.ogg","no")")));
}

TEST_F(Translating, AFileFromNotepadReadsTheSameAndABrokenOneIsLeftAlone) {
    write("- Rain.");
    translate_in(story, "de", {{"Rain.", "Größe."}});
    std::string windows = "\uFEFF";
    for (const char byte : story.read("locales/de.po")) windows += byte == '\n' ? "\r\n" : std::string{byte};
    story.write("locales/de.po", windows);
    EXPECT_THAT(lines_in("de"), ElementsAre("Größe."));

    story.write("locales/de.po", windows + "msgid \"open\r\n");
    EXPECT_EQ(run_katari({"translate", story.path(), "de"}).status, 1);
    EXPECT_EQ(story.read("locales/de.po"), windows + "msgid \"open\r\n");
    EXPECT_THAT(codes(), Contains("error po-syntax"));
}

TEST_F(Translating, CheckPointsIntoThePoFileAndPlaysItsValues) {
    write("- One.\n- Two {trust}.");
    translate_in(story, "de", {{"One.", "„\"Eins\"“ *hier."}, {"Two {trust}.", "Zwei {1 / trust}."}});
    const std::vector<Json> faults = run_katari({"check", story.path(), "--json"}).objects();
    ASSERT_EQ(faults.size(), 2);
    EXPECT_EQ(faults[0]["lang"], "de");
    EXPECT_EQ(faults[1]["file"], "locales/de.po");
    EXPECT_EQ(faults[1]["column"], 20);
    EXPECT_THAT(run_katari({"check", story.path()}).output, HasSubstr("msgstr \"„\\\"Eins"));
    EXPECT_EQ(run_katari({"run", story.path(), "--lang", "de"}).status, 1);
}

TEST_F(Translating, TheVoiceSheetKeepsFormulasAsText) {
    write("- '=SUM(A1) \"or\", not'\n- mara: ' @you'\n- 1/2\n- Hello, {name}.\n- May 5\n- 'TRUE'\n- Room 5");
    const std::string sheet = run_katari({"voices", story.path()}).output;
    EXPECT_THAT(sheet, StartsWith("\uFEFF\"id\",\"speaker\",\"text\""));
    for (const char* cell : {R"(,"'=SUM(A1) ""or"", not",)", R"("Mara","' @you")", R"("'1/2")",
                             R"("Hello, Rin.","Hello, {name}.")", R"("'May 5")", R"("'TRUE")", R"(,"Room 5")"})
        EXPECT_THAT(sheet, HasSubstr(cell));
}

TEST_F(Translating, AnAnswerFollowsItsQuestionOrElseIsFlagged) {
    write("- Is it raining?\n- Yes.\n- Is it not cold?\n- Yes.");
    translate_in(story, "de", {{"Yes.", "Ja."}, {"Yes.", "Doch."}});
    write("- Is it not cold?\n- Yes.\n- Is it raining?\n- Yes.");
    update();
    EXPECT_THAT(lines_in("de"), ElementsAre("Is it not cold?", "Doch.", "Is it raining?", "Ja."));
    EXPECT_FALSE(entry_with("Ja.").fuzzy);
    write("- One.\n- Yes.\n- Two.\n- Yes.");
    update();
    EXPECT_TRUE(entry_with("Ja.").fuzzy && entry_with("Doch.").fuzzy);
}

TEST_F(Translating, ALineThatWasReplacedGetsItsTranslationBack) {
    write("- First.\n- Did you see him?\n- Last.");
    translate_in(story, "de", {{"Did you see him?", "Gesehen?"}});
    write("- First.\n- Bananas grow upward.\n- Last.");
    translate_in(story, "de", {{"Bananas grow upward.", "Bananen."}});
    write("- First.\n- Did you see him?\n- Last.");
    update();
    EXPECT_THAT(lines_in("de"), ElementsAre("First.", "Gesehen?", "Last."));
    EXPECT_TRUE(entry_with("Bananen.").obsolete);
}

TEST_F(Translating, AnotherStoryInTheFolderNeitherUsesNorChangesTheFile) {
    write("- Rain falls.");
    translate_in(story, "de", {{"Rain falls.", "Es regnet."}});
    const auto other = story.write("other.yaml", story_with("- A dog barks."));
    EXPECT_THAT(run_katari({"run", other, "--lang", "de"}).output, HasSubstr("A dog barks."));
    EXPECT_THAT(run_katari({"translate", other, "de"}).log, HasSubstr("belongs to story.yaml"));
    std::filesystem::rename(story / "story.yaml", story / "renamed.yaml");
    EXPECT_THAT(run_katari({"run", story / "renamed.yaml", "--lang", "de"}).output, HasSubstr("Es regnet."));
}

TEST_F(Translating, NoCommandWritesOverTheStory) {
    write("- Rain.");
    const std::string file = story / "story.yaml";
    for (const Strings& call : {Strings{"voices", file, "-o", file},
                                {"graph", file, "--format", "dot", "-o", file},
                                {"run", file, "--save", file},
                                {"play", file, "--trace", file}})
        EXPECT_EQ(run_katari(call).status, 2) << call[0];
    EXPECT_THAT(lines_in("en"), ElementsAre("Rain."));
}

}  // namespace

}  // namespace katari
