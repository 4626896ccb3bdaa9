#include <csignal>

#include "base/files.hpp"
#include "support/desktop.hpp"
#include "support/props.hpp"
#include "support/testing.hpp"
#include "support/translator.hpp"
#include "text/system_fonts.hpp"

namespace katari {
namespace {

class Watching : public testing::Test {
protected:
    /// As editors do that write a new file and rename it.
    void save(std::string_view name, std::string_view bytes) const {
        std::filesystem::rename(story.write("saving~", bytes), story / name);
    }

    void await_sky(Color color) const {
        wait_until([&] { return to_color(desktop.screenshot().at(300, 420)) == color; },
                   "a sky of " + to_string(color));
    }

    static std::string sky(const char* color) {
        return std::string(R"(<svg width="16" height="9"><rect width="16" height="9" fill=")") + color + R"("/></svg>)";
    }

    Desktop desktop;
    Folder story;
};

TEST_F(Watching, StaysOnTheLineThroughEditsAndFaults) {
    const auto tale = [](const std::string& backdrop, const std::string& second) {
        return story_with("- background: " + backdrop +
                          "\n- choice: [Left, {text: Right, then: [set: trust += 5]}]\n- First.\n" + second +
                          "\n- Last.");
    };
    story.write("sky.svg", sky("#0000FF"));
    story.write("story.yaml", tale("'#FF0000'", "- The second lien, {trust}."));
    Launch game(desktop, story.path(), {"--watch", "--setting", "text_speed=0"});
    game.await({{"event", "choice"}});
    desktop.xdotool({"sleep", "0.2", "key", "2"});
    game.await_line("First.");
    desktop.press("Return");
    game.await_line("The second lien, 5.");

    save("story.yaml", "title: Renamed\n" + tale("sky.svg", "- set: trust += 1\n- The second line, {trust}."));
    game.await_line("The second line, 6.");
    game.await({{"event", "revealed"}});
    await_sky({0, 0, 255});
    save("sky.svg", sky("#00FF00"));
    await_sky({0, 255, 0});

    story.write("story.yaml", tale("sky.svg", "- The *second line."));
    EXPECT_THAT(game.await({{"event", "notice"}})["text"].get<std::string>(), StartsWith("story.yaml:8:11: error"));
    save("story.yaml", tale("sky.svg", ""));
    game.await_line("Last.");
    save("story.yaml", tale("sky.svg", "- The second line, {trust}."));
    game.await_line("The second line, 5.");
}

TEST_F(Watching, TakesUpTranslationsAndJumpsToAScene) {
    story.write("story.yaml", story_with("- Rain.\n- '{1 / trust}'") + "  far away: [Snow.]");
    translate_in(story, "de", {{"Rain.", "Regen."}});
    Launch game(desktop, story.path(), {"--watch", "--lang", "de", "--setting", "text_speed=0"});
    game.await_line("Regen.");
    translate_in(story, "de", {{"Rain.", "Es regnet."}});
    game.await_line("Es regnet.");
    desktop.xdotool({"sleep", "0.2", "key", "Return"});
    EXPECT_THAT(game.await({{"event", "notice"}})["text"].get<std::string>(), HasSubstr("divides by zero"));
    game.await_line("Es regnet.");
    desktop.xdotool({"key", "F3", "sleep", "0.3", "type", "away"});
    desktop.press("Return");
    game.await_line("Snow.");
}

TEST_F(Watching, CarriesOnWhenAFontIsOverwrittenWithABrokenOne) {
    story.write("fonts/main.ttf", read_file(system_fonts()->find("Noto Serif", {}).value().file));
    story.write("story.yaml", "theme: {text: {font: fonts/main.ttf}}\n" + story_with("- One.\n- Quartz.\n- Last."));
    Launch game(desktop, story.path(), {"--watch", "--setting", "text_speed=0"});
    game.await_line("One.");
    story.write("fonts/main.ttf", "not a font");
    EXPECT_THAT(game.await({{"event", "notice"}})["text"].get<std::string>(), HasSubstr("main.ttf is damaged"));
    for (const char* line : {"Quartz.", "Last."}) {
        desktop.xdotool({"sleep", "0.2", "key", "Return"});
        game.await_line(line);
    }
}

TEST_F(Watching, RestsOnTheLineBeforeAFaultInPlayUntilThatIsMended) {
    story.write("story.yaml", story_with("- One.[next]\n- set: trust = 1 / trust\n- Two."));
    Launch game(desktop, story.path(), {"--watch"});
    EXPECT_THAT(game.await({{"event", "notice"}})["text"].get<std::string>(), HasSubstr("divides by zero"));
    game.await_line("One.");
    game.await_prompt();
    save("story.yaml", story_with("- One.[next]\n- set: trust = 1\n- Two."));
    game.await_line("Two.");
}

TEST_F(Watching, PreviewTunesInTheThemesUnitsAtAnySize) {
    Process preview({katari_program(), "preview", "█", "--size", "60"}, desktop.environment);
    wait_until(
        [&] { return std::ranges::count(desktop.screenshot().pixels, to_pixel(default_theme().text.color)) > 1000; },
        "the line");
    desktop.xdotool({"sleep", "0.3", "key", "Down", "Down", "Down", "Down", "Down", "Right", "Escape"});
    EXPECT_EQ(preview.finish().output, "theme:\n  text:\n    spacing: 0.6\n");
}

TEST_F(Watching, WaitsForAStoryThatStartsOutFaulty) {
    story.write("story.yaml", story_with("- goto: nowhere"));
    Launch game(desktop, story.path(), {"--watch"});
    desktop.window_named("has faults");
    save("story.yaml", story_with("- Mended."));
    game.await_line("Mended.");
}

TEST_F(Watching, PreviewEditsTheMarkupAndPrintsTheTunedTheme) {
    Process preview({katari_program(), "preview", "[size 60]█[/size]"}, desktop.environment);
    wait_until([&] { return to_color(desktop.screenshot().at(295, 640)) == default_theme().text.color; }, "the line");
    desktop.xdotool({"sleep", "0.3", "key", "Home", "type", "[color #00FF00]"});
    desktop.xdotool({"key", "End", "type", "[/color]"});
    wait_until([&] { return to_color(desktop.screenshot().at(295, 640)) == Color{0, 255, 0}; }, "the edited line");
    desktop.xdotool({"key", "Down", "Right", "Up", "Up", "Right", "Up", "Left", "Escape"});
    const std::string printed = preview.finish().output;
    EXPECT_EQ(printed,
              "# [color #00FF00][size 60]█[/size][/color]\ntheme:\n  text:\n    beat: 0.03\n  effects:\n    shake:\n   "
              "   parameters:\n        reach: 1.5\n        speed: 1.1\n");
    EXPECT_EQ(load_clean(printed + story_with("- a")).theme.text.beats.narrow, Seconds(0.03));
}

}  // namespace

}  // namespace katari
