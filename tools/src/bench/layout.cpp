// Laying out a line that has not been seen before, beside Pango with the same font, size and width.
#include <random>

#include <benchmark/benchmark.h>
#include <pango/pangocairo.h>

#include "base/handle.hpp"
#include "corpus.hpp"
#include "text/typesetter.hpp"

namespace katari {
namespace {

using Lines = std::vector<std::string>;

constexpr const char* font_family = "Noto Sans CJK SC";
constexpr int font_size = 28;
constexpr int row_width = 1100;
constexpr int line_count = 1000;

Lines lines_in(Tongue tongue) {
    Corpus corpus;
    Lines lines(line_count);
    for (std::string& line : lines) line = corpus.line(tongue);
    return lines;
}

Lines english() {
    return lines_in(Tongue::english);
}
Lines chinese() {
    return lines_in(Tongue::chinese);
}
Lines arabic() {
    return lines_in(Tongue::arabic);
}
Lines emoji() {
    return lines_in(Tongue::emoji);
}

/// No word repeats, so the shaper can remember nothing: the worst case.
Lines gibberish() {
    std::mt19937 random(1);
    Lines lines(line_count);
    for (std::string& line : lines) {
        for (int nth = 1; nth <= 80; ++nth) line += nth % 7 == 0 ? ' ' : static_cast<char>('a' + random() % 26);
    }
    return lines;
}

/// Each pass over the lines gets a new engine, so that no line is ever laid out twice.
template <class Engine>
void lay_out_each_once(benchmark::State& state, const Lines& lines) {
    std::optional<Engine> engine;
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (next % lines.size() == 0) {
            state.PauseTiming();
            engine.emplace().lay_out("Open the fonts. 打开字体。 خط 😀");
            engine->lay_out("Open the fonts.");
            state.ResumeTiming();
        }
        engine->lay_out(lines[next++ % lines.size()]);
    }
}

struct WithKatari {
    Typesetter typesetter;
    TextBox box{.width = row_width, .font = font_family, .size = font_size};

    void lay_out(const std::string& line) { benchmark::DoNotOptimize(typesetter.lay_out({line}, box)); }
};

struct WithPango {
    Handle<PangoContext, g_object_unref> context{pango_font_map_create_context(pango_cairo_font_map_get_default())};
    Handle<PangoLayout, g_object_unref> layout{pango_layout_new(context.get())};

    WithPango() {
        const Handle<PangoFontDescription, pango_font_description_free> font(
            pango_font_description_from_string(font_family));
        pango_font_description_set_absolute_size(font.get(), font_size * PANGO_SCALE);
        pango_layout_set_font_description(layout.get(), font.get());
        pango_layout_set_width(layout.get(), row_width * PANGO_SCALE);
        pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    }

    void lay_out(const std::string& line) const {
        int width = 0;
        pango_layout_set_text(layout.get(), line.data(), static_cast<int>(line.size()));
        pango_layout_get_size(layout.get(), &width, nullptr);
    }
};

void layout_katari(benchmark::State& state, Lines (*lines)()) {
    lay_out_each_once<WithKatari>(state, lines());
}

void layout_pango(benchmark::State& state, Lines (*lines)()) {
    lay_out_each_once<WithPango>(state, lines());
}

#define COMPARE_LAYOUT(lines)                                                      \
    BENCHMARK_CAPTURE(layout_katari, lines, lines)->Unit(benchmark::kMicrosecond); \
    BENCHMARK_CAPTURE(layout_pango, lines, lines)->Unit(benchmark::kMicrosecond)

COMPARE_LAYOUT(english);
COMPARE_LAYOUT(gibberish);
COMPARE_LAYOUT(chinese);
COMPARE_LAYOUT(arabic);
COMPARE_LAYOUT(emoji);

}  // namespace
}  // namespace katari
