#include "base/unicode.hpp"
#include "support/testing.hpp"
#include "support/typesetting.hpp"

namespace katari {
namespace {

struct Laid {
    RichText text;
    TextLayout layout;

    std::string of(const Cluster& cluster) const { return std::string(slice(text.text, cluster.bytes)); }

    Strings rows() const {
        Strings texts(layout.rows.size());
        for (const Cluster& cluster : layout.clusters) texts[cluster.row] += of(cluster);
        return texts;
    }

    Strings clusters() const {
        Strings texts;
        for (const Cluster& cluster : layout.clusters) texts.push_back(of(cluster));
        return texts;
    }

    /// The pieces that cannot be broken.
    Strings words() const {
        Strings texts;
        for (const Cluster& cluster : layout.clusters) {
            if (texts.empty() || cluster.may_start_row) texts.emplace_back();
            texts.back() += of(cluster);
        }
        return texts;
    }

    std::string left_to_right() const {
        std::vector<Cluster> sorted = layout.clusters;
        std::ranges::stable_sort(sorted, {}, &Cluster::x);
        std::string all;
        for (const Cluster& cluster : sorted) all += of(cluster);
        return all;
    }

    std::vector<std::uint32_t> glyph_ids() const {
        std::vector<std::uint32_t> ids;
        for (const Glyph& glyph : layout.glyphs) ids.push_back(glyph.id);
        return ids;
    }

    std::string family(std::size_t cluster) const { return layout.clusters.at(cluster).font->family(); }
};

Laid lay(std::string_view markup, TextBox box = {}) {
    box.font = "Noto Sans";
    RichText text = rich(markup);
    TextLayout layout = shared_typesetter().lay_out(text, box);
    return {std::move(text), std::move(layout)};
}

TEST(Layout, WrapsBetweenWordsAndHangsSpaces) {
    const Laid laid = lay("We reached the observatory", {.width = 300});
    EXPECT_THAT(laid.rows(), ElementsAre("We reached the ", "observatory"));
    EXPECT_EQ(laid.layout.rows[0].width, lay("We reached the").layout.rows[0].width);
}

TEST(Layout, BreaksWhereTheAuthorDoes) {
    EXPECT_THAT(lay("a[br][br]b").rows(), ElementsAre("a\n", "\n", "b"));
    EXPECT_THAT(lay("").layout.pages, testing::SizeIs(1));
}

TEST(Layout, BreaksAnUnbreakableRunBetweenGraphemes) {
    const Laid laid = lay(repeated("e\u0301", 40), {.width = 100});
    EXPECT_GT(laid.rows().size(), 5);
    EXPECT_THAT(laid.rows(), Each(StartsWith("e\u0301")));
}

TEST(Layout, TurnsSevenRowsIntoThreePages) {
    const Laid laid = lay(repeated("row[br]", 7), {.height = 3 * 45});
    ASSERT_EQ(laid.layout.pages.size(), 3);
    EXPECT_EQ(laid.layout.pages[1].rows.size(), 3);
    EXPECT_EQ(laid.layout.rows[6].top, 0);
    EXPECT_EQ(lay(repeated("row[br]", 7), {.height = 3 * 45, .size = 60}).layout.pages.size(), 7);
}

TEST(Layout, NoRowIsTallerThanAPage) {
    EXPECT_EQ(lay("a[size 200]H[/size]", {.height = 135}).layout.pages[0].height, 135);
}

TEST(Layout, FollowsEachLanguagesRulesForBreaking) {
    EXPECT_THAT(lay("他说：“你好。”然后走了。").words(),
                ElementsAre("他", "说：", "“你", "好。”", "然", "后", "走", "了。"));
    EXPECT_THAT(lay("ちょっとコーヒー……").words(), ElementsAre("ちょっ", "と", "コー", "ヒー……"));
    EXPECT_THAT(lay("마지막 전차가 2시에 떠났다").words(), ElementsAre("마지막 ", "전차가 ", "2시에 ", "떠났다"));
    EXPECT_THAT(lay("ฝนตกทั้งคืน").words(), ElementsAre("ฝน", "ตก", "ทั้ง", "คืน"));
}

TEST(Layout, FallsBackForOtherScripts) {
    const Laid laid = lay("The sign says 出口.");
    EXPECT_EQ(laid.family(0), "Noto Sans");
    EXPECT_EQ(laid.family(14), "Noto Sans CJK SC");
    EXPECT_EQ(lay("مرحبا").family(0), "Noto Sans Arabic");
    EXPECT_EQ(lay("\U0010FFF0").layout.clusters[0].font, nullptr);
}

TEST(Layout, DrawsSharedPunctuationAsItsNeighboursDo) {
    EXPECT_EQ(lay("“你好”").family(0), "Noto Sans CJK SC");
    EXPECT_EQ(lay("It’s 出口").family(2), "Noto Sans");
}

TEST(Layout, UsesTheHanFormsOfTheLanguage) {
    EXPECT_EQ(lay("骨").family(0), "Noto Sans CJK SC");
    EXPECT_EQ(lay("骨です").family(0), "Noto Sans CJK JP");
    EXPECT_EQ(lay("骨", {.language = "zh-Hant"}).family(0), "Noto Sans CJK TC");
    EXPECT_NE(lay("骨", {.language = "ja"}).glyph_ids(), lay("骨").glyph_ids());
    EXPECT_EQ(lay("[lang ja]骨[/lang]").glyph_ids(), lay("骨", {.language = "ja"}).glyph_ids());
}

TEST(Layout, BoldIsARealFace) {
    for (const char* text : {"**B**", "**雨**"}) {
        const Font* bold = lay(text).layout.clusters[0].font;
        EXPECT_FALSE(bold->is_faked_bold());
        EXPECT_NE(bold, lay(rich(text).text).layout.clusters[0].font);
    }
}

TEST(Layout, LatinLettersStaySingleAndArabicStaysJoined) {
    EXPECT_THAT(lay("%office%").clusters(), ElementsAre("o", "f", "f", "i", "c", "e"));
    const Laid plain = lay("مرحبا", {.spacing = 5});
    EXPECT_EQ(lay("مر#FF0000FFح#%با%").glyph_ids(), plain.glyph_ids());
    EXPECT_EQ(plain.layout.rows[0].width, lay("مرحبا").layout.rows[0].width);
    EXPECT_TRUE(plain.layout.clusters[4].joins_previous);
}

/// `before`, a value and `after`, from left to right.
std::string order_around(const std::string& before, const std::string& value, const std::string& after,
                         const char* language) {
    RichText text{before + value + after};
    if (!value.empty()) text.isolates = {{ByteIndex(before.size()), ByteIndex(before.size() + value.size())}};
    TextLayout layout = shared_typesetter().lay_out(text, {.font = "Noto Sans", .language = language});
    return Laid{std::move(text), std::move(layout)}.left_to_right();
}

TEST(Layout, TheLanguageSetsTheDirectionAndAValueCannotTurnIt) {
    for (const char* language : {"he", ""}) EXPECT_EQ(order_around("", "Sam", ", אב?", language), "?בא ,Sam");
    for (const char* language : {"en", ""}) EXPECT_EQ(order_around("", "אב", ", 2 days!", language), "בא, 2 days!");
    EXPECT_EQ(order_around("...!", "", "", "ar"), "!...");
    EXPECT_EQ(order_around("OK, אב.", "", "", "he"), ".בא ,OK");
    EXPECT_EQ(order_around("Not translated.", "", "", "he"), "Not translated.");
    EXPECT_EQ(order_around("אב.", "", "", "en"), ".בא");
    EXPECT_THAT(order_around("Hi ", "\u2069\u202Eab", " and bye", "en"), testing::EndsWith(" and bye"));
}

TEST(Layout, FrenchMarksStayWithTheirWords) {
    EXPECT_THAT(lay("Il dit « non » à 90 % ! Soit 10 000 €").words(),
                ElementsAre("Il ", "dit ", "« non » ", "à ", "90 % ! ", "Soit ", "10 000 €"));
    EXPECT_THAT(lay("Er sagt »nein« und geht").words(), ElementsAre("Er ", "sagt ", "»nein« ", "und ", "geht"));
}

TEST(Layout, SequencesAreOneStep) {
    const Laid emoji = lay("👩‍👩‍👧🇯🇵👍🏽1️⃣");
    EXPECT_THAT(emoji.clusters(), ElementsAre("👩‍👩‍👧", "🇯🇵", "👍🏽", "1️⃣"));
    EXPECT_EQ(emoji.layout.glyphs.size(), 4);
    EXPECT_EQ(emoji.family(3), "Noto Color Emoji");
    EXPECT_THAT(lay("क्षत्रिय").clusters(), ElementsAre("क्ष", "त्रि", "य"));
}

TEST(Layout, MixedDirectionsKeepReadingOrderAndTheirOwnSide) {
    const Laid hebrew = lay("אב ab גד", {.width = 500});
    EXPECT_THAT(hebrew.clusters(), ElementsAre("א", "ב", " ", "a", "b", " ", "ג", "ד"));
    EXPECT_EQ(hebrew.left_to_right(), "דג ab בא");
    EXPECT_NEAR(hebrew.layout.clusters[0].x + hebrew.layout.clusters[0].width, 500, 0.01);
    EXPECT_EQ(lay("ab אב cd", {.width = 500}).left_to_right(), "ab בא cd");
}

TEST(Layout, Aligns) {
    const float width = lay("ab").layout.rows[0].width;
    EXPECT_FLOAT_EQ(lay("[align center]ab[/align]", {.width = 500}).layout.clusters[0].x, (500 - width) / 2);
    EXPECT_FLOAT_EQ(lay("[align right]ab[/align]", {.width = 500}).layout.clusters[0].x, 500 - width);
}

TEST(Layout, RubyWrapsWithItsBase) {
    const Laid laid = lay("ああ[ruby とうきょう]東京[/ruby]へ", {.width = 110});
    EXPECT_THAT(laid.rows(), ElementsAre("ああ", "東京へ"));
    EXPECT_EQ(laid.layout.clusters[2].ruby.size() + laid.layout.clusters[3].ruby.size(), 5);
    EXPECT_FLOAT_EQ(laid.layout.clusters[2].width + laid.layout.clusters[3].width, 5 * 15);
    EXPECT_LT(laid.layout.glyphs[laid.layout.clusters[2].ruby.begin].offset.y, -25);
}

TEST(Layout, VerticalTextRunsDownAndThenLeft) {
    const Laid laid = lay("雨が降る。A", {.width = 95, .height = 200, .vertical = true});
    const auto origin = [&](std::size_t cluster) { return laid.layout.origin(laid.layout.clusters[cluster]); };
    EXPECT_EQ(origin(1).x, origin(0).x);
    EXPECT_FLOAT_EQ(origin(1).y, 30);
    EXPECT_EQ(origin(3), (origin(0) - Vec2{45, 0}));
    EXPECT_NE(laid.glyph_ids()[4], lay("雨が降る。").glyph_ids()[4]);
    EXPECT_TRUE(laid.layout.glyphs.back().sideways);
}

TEST(Layout, ARememberedWordIsNotReusedInAnotherStyle) {
    const float plain = lay("word").layout.rows[0].width;
    EXPECT_GT(lay("**word**").layout.rows[0].width, plain);
    EXPECT_FLOAT_EQ(lay("[size 200%]word[/size]").layout.rows[0].width, 2 * plain);
    EXPECT_EQ(lay("word").layout.rows[0].width, plain);
}

TEST(LayoutProperty, NoRowIsWiderThanItsBoxAndNothingIsLost) {
    const Strings pieces{"a",
                         "observatory ",
                         " ",
                         "雨夜",
                         "里，",
                         "灯。",
                         "“好”",
                         "مرحبا ",
                         "שלום",
                         "क्षत्रिय",
                         "น้ำแข็ง",
                         "👩‍👩‍👧",
                         "[br]",
                         "e\u0301",
                         " [b]bold[/b]",
                         "[size 40]W[/size]",
                         "[ruby かんじ]字[/ruby]",
                         "12.5",
                         "\t",
                         "안녕",
                         "\u200D",
                         "لا"};
    std::mt19937 random(3);
    for (int round = 0; round < 3000; ++round) {
        const std::string markup = random_text(random, pieces, 30);
        const TextBox box{
            .width = static_cast<float>(150 + random() % 500), .height = 135, .spacing = 1, .vertical = round % 5 == 0};
        const Laid laid = lay(markup, box);
        ASSERT_EQ(fmt::to_string(fmt::join(laid.rows(), "")), laid.text.text) << markup;
        for (const Cluster& cluster : laid.layout.clusters) {
            ASSERT_TRUE(cluster.x >= 0 && cluster.x + cluster.width <= box.width + 0.01F) << markup;
        }
        for (const Page& page : laid.layout.pages) ASSERT_LE(page.height, box.height + 0.1F) << markup;
        for (const std::string& row : laid.rows())
            ASSERT_FALSE(row.starts_with("，") || row.starts_with("。")) << markup;
    }
}

}  // namespace
}  // namespace katari
