#include "reveal/text_painter.hpp"
#include "support/testing.hpp"
#include "support/typesetting.hpp"

namespace katari {
namespace {

/// The first page of a line, drawn at any time.
struct Painted {
    explicit Painted(AnimatedText text, float scale = 1) : line(std::move(text)), painter(line, 0, scale, graphics) {}

    DrawList at(double seconds, Seconds leaving = -never) {
        DrawList list;
        changes_in = painter.draw({.clock = Seconds(seconds), .leaving = leaving}, {{}, white}, list);
        return list;
    }

    AnimatedText line;
    Graphics graphics;
    TextPainter painter;
    Seconds changes_in{};
};

Theme theme_with(std::string_view settings) {
    return load_clean(fmt::format("theme: {}\nscenes: {{a: [x]}}", settings)).theme;
}

Strings effect_names(TagKind kind) {
    Strings names;
    for (const Effect& effect : default_theme().effects) {
        if (effect.signature.kind == kind) names.push_back(effect.signature.name);
    }
    return names;
}

TEST(Entrance, CharactersRiseAndFadeInOneByOne) {
    Painted text(animated("ab"));
    EXPECT_THAT(text.at(0.02), IsEmpty());
    EXPECT_NEAR(text.changes_in.count(), 0.005, 1e-6);
    const DrawList early = text.at(0.04);
    const DrawList landed = text.at(1);
    ASSERT_EQ(early.size(), 1);
    EXPECT_NEAR(early[0].target.y - landed[0].target.y, 12.5, 0.5);
    EXPECT_LT(early[0].color.alpha, 60);
    EXPECT_EQ(landed[0].color, white);
    EXPECT_EQ(text.changes_in, never);
}

TEST(Entrance, NoWordJumpsRowsAsItIsRevealed) {
    Painted text(animated(repeated("We reached the observatory ", 6)));
    const DrawList whole = text.at(100);
    for (int tick = 0; tick < 100; ++tick) {
        const DrawList part = text.at(tick * 0.05);
        for (std::size_t i = 0; i < part.size(); ++i) {
            ASSERT_EQ(part[i].target.x, whole[i].target.x);
            ASSERT_NEAR(part[i].target.y, whole[i].target.y + 7.5, 7.6);
        }
    }
}

TEST(Emphasis, IsRedUnlessTheLineGivesAColour) {
    const auto color = [](std::string_view markup) {
        return to_string(animated(markup).styles.clusters[0].color.value());
    };
    EXPECT_EQ(color("*a*"), "#E2041BFF");
    EXPECT_EQ(color("*#00FF00FFa#*"), "#00FF00FF");
    EXPECT_EQ(color("#00FF00FF*a*#"), "#00FF00FF");
}

TEST(Emphasis, SlamsAndJoltsTheBox) {
    Painted text(animated("*N*"));
    EXPECT_GT(text.at(0.1).back().target.width, 1.8 * text.at(1).back().target.width);
    EXPECT_EQ(jolt(text.line, {Seconds(0.13)}), Vec2{});
    EXPECT_GT(jolt(text.line, {Seconds(0.145)}).y, 0.5);
    EXPECT_EQ(jolt(text.line, {Seconds(0.3)}), Vec2{});
}

TEST(Shake, StaysWithinItsReachAndLettersNeverCollide) {
    Painted still(animated("minimum 雨夜里"));
    Painted shaking(animated("%minimum 雨夜里%"));
    const DrawList rest = still.at(5);
    float farthest = 0;
    for (int tick = 0; tick < 300; ++tick) {
        const DrawList list = shaking.at(5 + tick / 60.0);
        for (std::size_t i = 0; i < list.size(); ++i) {
            farthest = std::max({farthest, std::abs(list[i].target.x - rest[i].target.x),
                                 std::abs(list[i].target.y - rest[i].target.y)});
            if (i > 0) {
                ASSERT_GE(list[i].target.x, list[i - 1].target.right());
            }
        }
    }
    EXPECT_THAT(farthest, testing::AllOf(testing::Gt(1.8), testing::Le(2)));
}

TEST(Shake, StartsOnlyOnceACharacterHasLanded) {
    EXPECT_EQ(Painted(animated("%a%")).at(0.2), Painted(animated("a")).at(0.2));
}

TEST(Effects, AFrameDependsOnTheTimeAlone) {
    const char* markup = "%shaking% [glitch][neon]and[/neon] more[/glitch]";
    Painted stepped(animated(markup));
    for (int tick = 0; tick < 100; ++tick) stepped.at(tick * 0.013);
    EXPECT_EQ(stepped.at(1.5), Painted(animated(markup)).at(1.5));
}

TEST(Effects, AJoinedWordMovesAsOne) {
    const DrawList rest = Painted(animated("مرحبا")).at(5);
    const DrawList moved = Painted(animated("[wave]%مرحبا%[/wave]")).at(5.2);
    ASSERT_NE(moved[0].target.y, rest[0].target.y);
    for (std::size_t i = 0; i < rest.size(); ++i) {
        EXPECT_NEAR(moved[i].target.y - rest[i].target.y, moved[0].target.y - rest[0].target.y, 1e-3);
        EXPECT_NEAR(moved[i].target.x - rest[i].target.x, moved[0].target.x - rest[0].target.x, 1e-3);
    }
}

TEST(Effects, RubyAppearsAndMovesWithItsBase) {
    const DrawList rest = Painted(animated("[ruby あめ]雨[/ruby]")).at(5);
    Painted waving(animated("[wave][ruby あめ]雨[/ruby][/wave]"));
    EXPECT_THAT(waving.at(0.06), IsEmpty());
    const DrawList moved = waving.at(5.25);
    ASSERT_EQ(moved.size(), 3);
    for (std::size_t i = 0; i < 3; ++i) EXPECT_NEAR(moved[i].target.y - rest[i].target.y, 4, 1e-3);
}

TEST(Effects, EveryLoopChangesEveryScript) {
    EXPECT_GE(effect_names(TagKind::effect).size(), 14);
    for (const char* words : {"some words", "雨夜里", "مرحبا بك", "नमस्ते", "[vertical]雨の夜[/vertical]"}) {
        const DrawList plain = Painted(animated(words)).at(9);
        for (const std::string& name : effect_names(TagKind::effect)) {
            Painted text(animated(fmt::format("[{0}]{1}[/{0}]", name, words)));
            EXPECT_TRUE(text.at(9.1) != plain || text.at(9.7) != plain || text.at(10.3) != plain)
                << name << " on " << words;
        }
    }
}

TEST(Effects, EveryEntranceEndsAtRestAndEveryExitInNothing) {
    const DrawList plain = Painted(animated("ab")).at(9);
    for (const std::string& name : effect_names(TagKind::entrance)) {
        Painted text(animated(fmt::format("[enter {}]ab[/enter]", name)));
        EXPECT_EQ(text.at(0.06) == plain, name == "instant") << name;
        EXPECT_EQ(text.at(9), plain) << name;
    }
    for (const std::string& name : effect_names(TagKind::exit)) {
        Painted text(animated(fmt::format("[exit {}]ab[/exit]", name)));
        EXPECT_EQ(text.at(9), plain) << name;
        EXPECT_THAT(text.at(9, Seconds(0.2)), testing::AllOf(Not(IsEmpty()), testing::Ne(plain))) << name;
        EXPECT_THAT(text.at(9, text.line.timeline.stops[0].exit), IsEmpty()) << name;
    }
}

TEST(Effects, AnAuthorsFormulasStack) {
    const Theme theme = theme_with("{effects: {lean: {parameters: {by: 3}, x: by * index, color: 'rgb(1, 0, 0)'}}}");
    const DrawList rest = Painted(animated("ab")).at(9);
    Painted text(animated("[lean][lean by=4]ab[/lean][/lean]", 1, Motion::full, theme));
    EXPECT_EQ(text.at(9)[1].target.x, rest[1].target.x + 7);
    EXPECT_EQ(to_string(text.at(9)[1].color), "#FF0000FF");
    EXPECT_EQ(text.changes_in, never);
}

TEST(Effects, AFormulaWithNoAnswerDoesNothing) {
    const Theme theme = theme_with("{effects: {bad: {x: 1 / index, scale: 0 / 0, opacity: 'pow(-1, 0.5)'}}}");
    EXPECT_EQ(Painted(animated("[bad]a[/bad]", 1, Motion::full, theme)).at(9), Painted(animated("a")).at(9));
}

TEST(Neon, IsABackingThenAddedLightThenAPaleCore) {
    const DrawList list = Painted(animated("[neon #00FF00]a[/neon]")).at(9);
    ASSERT_EQ(list.size(), 3);
    EXPECT_LT(list[0].color.green, 20);
    EXPECT_EQ(list[1].blend, Blend::add);
    EXPECT_EQ(list[1].color.green, 255);
    EXPECT_GT(list[1].target.width, list[2].target.width + 20);
    EXPECT_GT(list[2].color.red, 200);
}

TEST(Scale, GlyphsAreRasterisedAtTheRealPixelSize) {
    const Quad normal = Painted(animated("雨")).at(9)[0];
    for (const float scale : {1.5F, 3.F}) {
        const Quad quad = Painted(animated("雨"), scale).at(9)[0];
        EXPECT_TRUE(quad.is_plain_copy());
        EXPECT_NEAR(quad.target.width, normal.target.width * scale, 2 * scale);
    }
}

TEST(Scale, InkThatOverhangsTheBoxIsStillDrawn) {
    const DrawList list = Painted(animated("[i]*%jiffy%*[/i]", 1, Motion::reduced)).at(9);
    const Quad& j = list[list.size() - 5];
    EXPECT_LT(j.target.x, 0);
    EXPECT_TRUE(j.is_plain_copy());
}

TEST(Comfort, ReducedMotionStillsEveryEffectAndKeepsItsMeaning) {
    const Theme theme = theme_with("{effects: {own: {y: 9 * sin(time), opacity: fract(time)}}}");
    Strings names = effect_names(TagKind::effect);
    names.emplace_back("own");
    const DrawList plain = Painted(animated("Get out!")).at(9);
    for (const std::string& name : names) {
        Painted text(animated(fmt::format("[{0}]Get out![/{0}]", name), 1, Motion::reduced, theme));
        const DrawList first = text.at(1);
        EXPECT_EQ(text.changes_in, never) << name;
        EXPECT_EQ(text.at(2.37), first) << name;
        const bool restyled = first.size() != plain.size() || first[0].color != white ||
                              text.line.text.has(TagKind::italic) || text.line.text.has(TagKind::bold);
        EXPECT_TRUE(restyled) << name;
    }
    Painted slam(animated("*N*", 1, Motion::reduced));
    EXPECT_EQ(slam.at(0.1).back().target, slam.at(9).back().target);
    EXPECT_EQ(jolt(slam.line, {Seconds(0.145)}), Vec2{});
}

TEST(Comfort, NothingFlashesMoreThanThreeTimesASecond) {
    const Theme theme = theme_with(
        "{effects: {strobe: {opacity: '0.6 + 0.4 * scatter(time * 60, 1)'}, blink: {color: 'blend(#000, #FFF, sin(time "
        "* 173))'}},"
        " entrances: {stutter: {parameters: {duration: 5}, opacity: '0.6 + 0.4 * sin(progress * 900)'}}}");
    for (const char* markup : {"[strobe]a[/strobe]", "[blink]a[/blink]", "[enter stutter]a[/enter]",
                               "[neon strike=5]a[/neon]", "[flicker amount=0.5]a[/flicker]"}) {
        Painted text(animated(markup, 1, Motion::full, theme));
        std::vector<int> peaks;
        int last = 0;
        bool rising = false;
        for (int tick = 60; tick < 1200; ++tick) {
            const DrawList list = text.at(tick / 240.0);
            const int brightness = list.empty() ? 0 : list.back().color.alpha * list.back().color.green;
            if (rising && brightness < last) peaks.push_back(tick);
            if (brightness != last) rising = brightness > last;
            last = brightness;
        }
        ASSERT_GT(peaks.size(), 3) << markup;
        for (std::size_t i = 3; i < peaks.size(); ++i) EXPECT_GT(peaks[i] - peaks[i - 3], 240) << markup;
    }
}

}  // namespace
}  // namespace katari
