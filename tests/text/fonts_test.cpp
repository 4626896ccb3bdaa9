#include "base/files.hpp"
#include "support/made_fonts.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"
#include "support/typesetting.hpp"

namespace katari {
namespace {

const Font* font_of(Typesetter& typesetter, std::string_view markup) {
    return typesetter.lay_out(rich(markup), {.font = "Noto Sans"}).clusters.at(0).font;
}

TEST(StoryFonts, ComeBeforeTheSystemsByFileByFamilyAndAsFallback) {
    const Folder folder;
    Typesetter typesetter;
    typesetter.fonts().add_story_font(folder.write("thai.ttf", installed_font("Noto Serif Thai")), "fonts/thai.ttf",
                                      {});
    typesetter.fonts().add_story_font(folder.write("serif.ttf", installed_font("Noto Serif")), "fonts/serif.ttf", {});
    EXPECT_EQ(font_of(typesetter, "[font fonts/serif.ttf]a[/font]")->family(), "Noto Serif");
    EXPECT_EQ(typesetter.fonts().find("noto serif", {}).value().file, folder / "serif.ttf");
    EXPECT_EQ(font_of(typesetter, "ก")->family(), "Noto Serif Thai");
    EXPECT_EQ(font_of(typesetter, "a")->family(), "Noto Sans");
}

TEST(StoryFonts, UseTheirOwnBoldOrElseFakeIt) {
    const Folder folder;
    for (const bool has_bold : {false, true}) {
        Typesetter typesetter;
        typesetter.fonts().add_story_font(folder.write("a.ttf", installed_font("Noto Serif")), "a.ttf", {});
        if (has_bold)
            typesetter.fonts().add_story_font(folder.write("b.ttf", installed_font("Noto Serif", true)), "b.ttf", {});
        EXPECT_EQ(font_of(typesetter, "[font a.ttf]**a**[/font]")->is_faked_bold(), !has_bold);
    }
}

TEST(StoryFonts, ForEmojiDrawThoseButNotTheDigits) {
    const Folder folder;
    Typesetter typesetter;
    const auto file = folder.write("emoji.ttf", installed_font("Noto Color Emoji"));
    typesetter.fonts().add_story_font(file, "fonts/emoji.ttf", {});
    const TextLayout layout = typesetter.lay_out({"1😀"}, {});
    EXPECT_EQ(layout.clusters.at(0).font->family(), "Noto Sans");
    EXPECT_EQ(layout.clusters.at(1).font->face().file, file);
}

TEST(StoryFonts, OfOneFamilyMayBeSplitOverSeveralFiles) {
    const Folder folder;
    Typesetter typesetter;
    const std::string whole = installed_font("Noto Serif");
    // A table that maps the one character "б".
    const std::string cyrillic = with_tables(whole, {{"cmap", shorts({0, 1, 3, 1, 0, 12, 6, 12, 0, 0x431, 1, 40})}});
    typesetter.fonts().add_story_font(folder.write("a.ttf", cyrillic), "a.ttf", {});
    typesetter.fonts().add_story_font(folder.write("b.ttf", whole), "b.ttf", {});
    const TextLayout layout = typesetter.lay_out({"бa"}, {});
    EXPECT_EQ(layout.clusters.at(0).font->face().file, folder / "a.ttf");
    EXPECT_EQ(layout.clusters.at(1).font->face().file, folder / "b.ttf");
}

TEST(StoryFonts, WithColoursOnlyAsSvgAreRefused) {
    const Folder folder;
    const auto file =
        folder.write("a.ttf", with_tables(installed_font("Noto Serif"), {{"SVG ", shorts({0, 0, 10, 0, 0, 0})}}));
    EXPECT_THAT(error_from([&] { read_faces(file); }), HasSubstr("OpenType-SVG"));
}

TEST(StoryFonts, OutliveTheirFiles) {
    const Folder folder;
    Typesetter typesetter;
    typesetter.fonts().add_story_font(folder.write("a.ttf", installed_font("Noto Serif")), "a.ttf", {});
    const auto width_drawn = [&](std::string_view markup) {
        const Glyph glyph = typesetter.lay_out(rich(markup), {.font = "a.ttf"}).glyphs.at(0);
        return glyph.font->rasterise({.glyph = glyph.id, .size = 30}).bitmap.width;
    };
    const int narrow = width_drawn("i");
    folder.write("a.ttf", "");
    EXPECT_GT(width_drawn("W"), 2 * narrow);
    EXPECT_GT(width_drawn("**W**"), 2 * narrow);
}

TEST(StoryFonts, ABrokenOneIsNamed) {
    const Folder folder;
    const std::string whole = installed_font("Noto Serif");
    for (const std::string& bytes :
         {std::string(), std::string("not a font"), whole.substr(0, 300), whole.substr(0, whole.size() / 2)}) {
        EXPECT_THAT(error_from([&] { read_faces(folder.write("title.ttf", bytes)); }),
                    HasSubstr("title.ttf is damaged"))
            << bytes.size();
    }
}

}  // namespace
}  // namespace katari
