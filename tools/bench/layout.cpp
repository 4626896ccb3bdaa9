// Laying out a line that has not been seen before, beside Pango with the same font, size and width.
#include <cstdlib>
#include <random>
#include <sstream>

#include <benchmark/benchmark.h>
#include <pango/pangocairo.h>

#include "base/files.hpp"
#include "base/handle.hpp"
#include "base/unicode.hpp"
#include "text/typesetter.hpp"

namespace katari {
namespace {

using Lines = std::vector<std::string>;

constexpr const char* font_family = "Noto Sans CJK SC";
constexpr int font_size = 28;
constexpr int row_width = 1100;
constexpr int line_count = 1000;

/// The manual, in lines of 80 characters: real English, with a real spread of words.
Lines english() {
    Lines lines(1);
    for (const auto& entry : std::filesystem::directory_iterator(KATARI_SOURCE "/docs")) {
        std::istringstream words(entry.path().extension() == ".md" ? read_file(entry.path()) : "");
        for (std::string word; words >> word;) {
            if (!is_ascii_letter(word[0]) || count_characters(word) != word.size()) continue;
            if (lines.back().size() >= 80) lines.emplace_back();
            lines.back() += word + ' ';
        }
    }
    return lines;
}

Lines invented(std::size_t length, char32_t first, char32_t count, std::size_t word_length,
               std::string_view separator) {
    std::mt19937 random(1);
    Lines lines(line_count);
    for (std::string& line : lines) {
        for (std::size_t i = 1; i <= length; ++i) {
            line += i % word_length == 0 ? separator : to_utf8(first + static_cast<char32_t>(random() % count));
        }
    }
    return lines;
}

/// No word repeats, so the shaper can remember nothing: the worst case.
Lines gibberish() {
    return invented(80, U'a', 26, 7, " ");
}

Lines chinese() {
    return invented(40, U'一', 4000, 10, "，");
}

/// The lines of the file that KATARI_CORPUS names, each after any tab.
Lines corpus() {
    const char* file = std::getenv("KATARI_CORPUS");
    Lines lines;
    std::istringstream rows(file != nullptr ? read_file(file) : "");
    for (std::string row; std::getline(rows, row);) lines.push_back(row.substr(row.find('\t') + 1));
    return lines;
}

/// Each pass over the lines gets a new engine, so that no line is ever laid out twice.
template <class Engine>
void lay_out_each_once(benchmark::State& state, const Lines& lines) {
    if (lines.empty()) return state.SkipWithError("KATARI_CORPUS is not set");
    std::optional<Engine> engine;
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (next % lines.size() == 0) {
            state.PauseTiming();
            engine.emplace().lay_out("Open the fonts. 打开字体。");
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
COMPARE_LAYOUT(corpus);

}  // namespace
}  // namespace katari
