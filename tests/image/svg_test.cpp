#include "base/files.hpp"
#include "pictures.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

class Svgs : public Pictures {
protected:
    void write(const std::string& body, const std::string& size = R"(width="160" height="120")") const {
        folder.write(
            "a.svg",
            fmt::format(
                R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>)",
                size, body));
    }

    bool is_plain() const { return std::holds_alternative<PlainSvg>(read_source_image(folder / "a.svg").content); }

    /// Edges are smoothed differently, so it looks at squares of a few pixels.
    int difference_from_librsvg() const {
        run("rsvg-convert a.svg -o expected.png");
        return difference(draw_image(read_source_image(folder / "a.svg"), 1), read_bitmap(folder / "expected.png"), 4);
    }

    static constexpr int unseen = 32;
};

TEST_F(Svgs, ThatAreMoreThanPlainShapesLookAsLibrsvgDrawsThem) {
    const std::string stops = R"(<stop offset="0" stop-color="#F00"/><stop offset="1" stop-color="#00F"/>)";
    const std::string filled = R"-(<rect width="160" height="60" fill="url(#a)"/>)-";
    const Strings bodies{
        R"-(<rect width="80" height="80" fill="orange"/><rect x="80" width="80" height="80" fill="hsl(120, 80%, 40%)"/>)-",
        R"(<defs><circle id="a" r="30"/></defs><use xlink:href="#a" x="60" y="60"/>)",
        R"-(<clipPath id="a"><circle r="60"/></clipPath><rect width="90" height="90" clip-path="url(#a)"/>)-",
        R"-(<mask id="a"><circle r="60" fill="#888"/></mask><rect width="90" height="90" mask="url(#a)"/>)-",
        R"-(<filter id="a"><feGaussianBlur stdDeviation="5"/></filter><circle cx="60" cy="60" r="40" filter="url(#a)"/>)-",
        R"(<style>.a { fill: #0A0 }</style><rect class="a" width="90" height="90"/><circle r="50" style="visibility:hidden"/>)",
        R"(<text y="90" font-size="90" font-family="Noto Sans">Hi</text>)",
        R"(<g opacity="0.5"><rect width="90" height="90"/><circle r="70"/></g>)",
        R"(<circle cx="60" cy="60" r="30" stroke="#F00" stroke-width="20" opacity="0.5"/>)",
        R"-(<path d="M5 5H30V90" transform="scale(4 1)" fill="none" stroke="#000" stroke-width="8"/>)-",
        R"(<path d="M20 60a40 40 0 0180 0z"/>)",
        R"(<path d="M60 60h.01" stroke="#000" stroke-width="40" stroke-linecap="round"/>)",
        R"(<path d="M10 60Q40 0 70 60S130 120 150 60z"/>)",
        R"(<linearGradient id="a" x2="1">)" + stops + "</linearGradient>" + filled,
        R"(<linearGradient id="a" y2="100%">)" + stops + "</linearGradient>" + filled,
        R"(<radialGradient id="a">)" + stops + "</radialGradient>" + filled,
        R"(<linearGradient id="a">)" + stops +
            R"-(</linearGradient><circle cx="90" r="50" transform="rotate(40)" fill="url(#a)"/>)-",
        filled + R"(<linearGradient id="a">)" + stops + "</linearGradient>"};
    for (const std::string& body : bodies) {
        write(body);
        EXPECT_FALSE(is_plain()) << body;
        EXPECT_LE(difference_from_librsvg(), unseen) << body;
    }
    EXPECT_EQ(shown("a.svg").size(), (PixelSize{160, 120}));
    run(R"(convert rose: rose.png; echo "<image width='140' height='92' href='data:image/png;base64,$(base64 -w0 rose.png)'/>" > body)");
    write(folder.read("body"));
    EXPECT_LE(difference_from_librsvg(), unseen);
}

/// A drawing of plain shapes, in which `~` stands for a number from 10 to 109.
std::string random_plain_drawing(std::mt19937& random) {
    const Strings shapes{R"(<rect x="~" y="~" width="~" height="~")",
                         R"(<rect x="~" width="~" height="~" rx="9")",
                         R"(<circle cx="~" cy="~" r="~")",
                         R"(<ellipse cx="~" cy="~" rx="~" ry="40")",
                         R"(<polygon points="~,~ 150,~ ~,115")",
                         R"(<path d="M~ ~h~v-~l-20-5z")",
                         R"(<path d="M0 ~C50 ~ 100 ~ 160 ~V120H0Z")",
                         R"(<path d="M5 ~q30-40 60 0t60 0")",
                         R"(<path fill-rule="evenodd" d="M~ ~a~ 50 0 1 1 30 5zM~ ~h40v40h-40z")"};
    const Strings paints{
        R"( fill="#C40")",
        R"( fill="#2080F0" opacity="0.4")",
        R"( fill="#0A5" fill-opacity=".6")",
        R"-( fill="url(#down)")-",
        R"-( fill="url(#across)" opacity="0.8")-",
        R"-( fill="url(#glow)")-",
        R"( fill="none" stroke="#000" stroke-width="4" stroke-linejoin="round" stroke-linecap="round")",
        R"( fill="#FFF" stroke="#80F" stroke-width="3" stroke-linejoin="bevel")"};
    const Strings moves{"", "", R"-( transform="rotate(~ 80 60)")-", R"-( transform="translate(-~ 4) scale(1.5)")-"};
    const std::string stops = R"(<stop offset="0.1" stop-color="#F80"/><stop offset="0.9" stop-color="#06F"/>)";
    std::string body = fmt::format(
        R"(<defs><linearGradient id="down" x2="0" y2="100%">{0}</linearGradient>
        <linearGradient id="across" gradientUnits="userSpaceOnUse" x1="0" y1="~" x2="160" y2="~">{0}</linearGradient>
        <radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="~" cy="~" r="70">{0}</radialGradient></defs>)",
        stops);
    const auto any = [&](const Strings& choices) { return choices[random() % choices.size()]; };
    for (int nth = 0; nth < 4; ++nth) {
        const std::string move = any(moves);
        const std::string shape = any(shapes);
        const std::string paint = any(paints);
        const bool turns_a_box = move.find("rotate") != std::string::npos && paint.find("down") != std::string::npos;
        body += fmt::format("<g{}>{}{}/></g>", turns_a_box ? "" : move, shape, paint);
    }
    std::string drawing;
    for (const char each : body) drawing += each == '~' ? std::to_string(10 + random() % 100) : std::string{each};
    return drawing;
}

TEST_F(Svgs, OfPlainShapesAreKeptAsSuchAndLookAsLibrsvgDrawsThem) {
    std::mt19937 random(14);
    for (int round = 0; round < 60; ++round) {
        const std::string body = random_plain_drawing(random);
        write(body);
        EXPECT_TRUE(is_plain()) << body;
        EXPECT_LE(difference_from_librsvg(), unseen) << body;
    }
}

TEST_F(Svgs, OfTheDemoAndTheTemplateArePlainAndLookAsLibrsvgDrawsThem) {
    for (const std::string& file : list_files(source_path("content"), ".")) {
        if (!file.ends_with(".svg")) continue;
        folder.write("a.svg", read_file(source_path("content") / file));
        EXPECT_TRUE(is_plain()) << file;
        EXPECT_LE(difference_from_librsvg(), unseen) << file;
    }
}

TEST_F(Svgs, ShowTheirEmbeddedPicturesHoweverThoseAreLabelled) {
    for (const char* type : {"png", "webp", "gif"}) {
        run(fmt::format("convert -size 40x40 xc:red {}:- | base64 | sed 's/$/\\&#10;/' > digits", type));
        write(fmt::format(R"(<image width="90" height="90" href="data:img/{};base64,{}"/>)", type,
                          folder.read("digits")));
        EXPECT_GT(to_color(draw_image(read_source_image(folder / "a.svg"), 1).at(45, 45)).red, 250) << type;
    }
}

TEST_F(Svgs, AreNotRefusedForWhatIsNeverDrawn) {
    write(R"(<style>.a, .b { display: none; }</style><g class="b"><image href="sketch.png"/></g>
        <image style="display: none" href="sketch.png"/><flowRoot><flowPara/></flowRoot>
        <switch><foreignObject><p style="background: red"/></foreignObject><circle r="9"/></switch>)");
    EXPECT_EQ(refusal("a.svg"), "no error");
}

TEST_F(Svgs, HaveTheSizeThatABrowserGivesThem) {
    const std::map<std::string, PixelSize> sizes{{R"(width="2in" height="25.4mm" viewBox="0 0 20 10")", {192, 96}},
                                                 {R"(width="100%" height="100%" viewBox="-5 -5 160 80")", {160, 80}},
                                                 {R"(width="1.2e2" viewBox="0,0,20,10")", {120, 60}},
                                                 {R"(width="160px" height="80px" viewBox="0 0 20 20")", {160, 80}}};
    for (const auto& [attributes, size] : sizes) {
        write(R"(<circle cx="10" cy="5" r="5"/>)", attributes);
        EXPECT_EQ(shown("a.svg").size(), size) << attributes;
    }
    EXPECT_LE(difference_from_librsvg(), unseen);
}

TEST_F(Svgs, ThatCannotBeShownRightlyAreRefusedByWhatTheyUse) {
    const std::map<std::string, std::string> reasons{
        {R"(<image xlink:href="photo.png"/>)", "links to the file `photo.png`"},
        {R"(<image href="data:image/png;base64,iVBORw0KGgo="/>)", "a picture in a.svg"},
        {R"(<text x="1 9">Hi</text>)", "uses `x=\"1 9\"`"},
        {R"(<path d="M0 0H9" style="vector-effect: non-scaling-stroke"/>)", "uses `vector-effect: non-scaling-stroke`"},
        {"<style>a { fill: var(--c) }</style>", "uses `fill: var(--c)`"},
        {"<style>@keyframes a {}</style>", "is animated"},
        {R"(<text><textPath href="#a">Hi</textPath></text>)", "uses `textPath`"},
        {"<flowRoot><flowPara>Hi</flowPara></flowRoot>", "uses `flowRoot`"},
        {R"(<circle r="5"><animate attributeName="r" to="9"/></circle>)", "is animated"},
        {"\n<g>", "at its line 2: mismatched tag"}};
    for (const auto& [body, reason] : reasons) {
        write(body);
        EXPECT_THAT(refusal("a.svg"), HasSubstr(reason));
    }
    write("", "");
    EXPECT_THAT(refusal("a.svg"), HasSubstr("no usable size"));
}

}  // namespace
}  // namespace katari
