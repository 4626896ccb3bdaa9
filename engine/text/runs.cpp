#include "text/runs.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr float smallest_size = 4;
constexpr float largest_size = 400;

/// The choices of markup that decide fonts, as they stand from one byte up to `until`.
struct Format {
    FontChain* chain = nullptr;
    float size = 0;
    bool icon = false;
    ByteIndex until;
};

Format format_at(ByteIndex at, const RichText& text, const TextBox& box, std::string_view language,
                 FontLibrary& fonts) {
    Format format{.size = box.size, .until = end_index(text.text)};
    std::string_view family = box.font;
    FontStyle style;
    for (const auto& [tag, bytes, implied] : text.spans) {
        if (!affects_font(tag.kind) || bytes.end <= at) continue;
        format.until = std::min(format.until, bytes.begin > at ? bytes.begin : bytes.end);
        if (bytes.begin > at) continue;
        switch (tag.kind) {
            case TagKind::bold: style.bold = true; break;
            case TagKind::italic: style.italic = true; break;
            case TagKind::size: format.size = (tag.number(0) > 0 ? tag.number(0) : format.size) * tag.number(1); break;
            case TagKind::font: family = tag.text(); break;
            case TagKind::language: language = tag.text(); break;
            case TagKind::icon: format.icon = true; break;
            default: break;
        }
    }
    // No row may be taller than a page.
    format.size = std::max(smallest_size, std::min({format.size, largest_size, box.height / box.line_height}));
    format.chain = &fonts.chain(family, style, language);
    return format;
}

/// Whether it is one particular writing system.
bool is_specific(Script script) {
    return script != Script::common && script != Script::emoji;
}

/// Punctuation and spaces belong to the script before them; at the start, to the one after.
void spread_scripts(std::span<Cluster> graphemes) {
    const auto first = std::ranges::find_if(graphemes, is_specific, &Cluster::script);
    Script script = first == graphemes.end() ? Script::common : first->script;
    for (Cluster& grapheme : graphemes) {
        if (is_specific(grapheme.script)) script = grapheme.script;
        if (grapheme.script == Script::common) grapheme.script = script;
    }
}

/// Latin and Chinese share these code points, but Chinese draws them a full cell wide.
bool has_wide_form(char32_t character) {
    return character >= U'·' && character <= U'…' &&
           std::u32string_view(U"·—‘’“”…").find(character) != std::u32string_view::npos;
}

/// The Chinese or Japanese character, if any, that the shared punctuation at `index` stands beside.
const Cluster* wide_neighbour(std::span<const Cluster> graphemes, std::size_t index) {
    constexpr std::size_t farthest = 8;
    for (const int step : {-1, 1}) {
        for (std::size_t at = index + step, tried = 0; at < graphemes.size() && tried < farthest; at += step, ++tried) {
            if (graphemes[at].wide && graphemes[at].script == Script::han) return &graphemes[at];
            if (!has_wide_form(graphemes[at].first)) break;
        }
    }
    return nullptr;
}

const Font* choose_font(std::string_view text, std::span<const Cluster> graphemes, std::size_t index,
                        FontChain& chain) {
    const Cluster& grapheme = graphemes[index];
    if (const Cluster* neighbour = has_wide_form(grapheme.first) ? wide_neighbour(graphemes, index) : nullptr) {
        const Font* font = chain.font_for(slice(text, neighbour->bytes), neighbour->first, Script::han);
        if (font != nullptr && font->has(grapheme.first)) return font;
    }
    return chain.font_for(slice(text, grapheme.bytes), grapheme.first, grapheme.script);
}

Run::Direction direction_for(const Cluster& grapheme, const Format& format, bool vertical) {
    if (format.icon || grapheme.first < ' ' || grapheme.ends_row() || grapheme.first == 0x85)
        return Run::Direction::none;
    // Chinese fonts have upright forms of their quotes, which Unicode alone would lay on their side.
    const bool chinese_quote = grapheme.script == Script::han && grapheme.first >= U'‘' && grapheme.first <= U'”';
    if (vertical && (chinese_quote || stands_upright(grapheme.first))) return Run::Direction::downwards;
    return grapheme.level % 2 == 0 ? Run::Direction::rightwards : Run::Direction::leftwards;
}

bool continues(const Run& run, const Run& next) {
    return run.font == next.font && run.script == next.script && run.direction == next.direction &&
           run.size == next.size && run.chain == next.chain;
}

}  // namespace

std::vector<Run> split_into_runs(const RichText& text, const TextBox& box, std::string_view language,
                                 std::span<Cluster> graphemes, FontLibrary& fonts) {
    spread_scripts(graphemes);
    std::vector<Run> runs;
    Format format;
    for (Index<Cluster> index; index < graphemes.size(); ++index) {
        Cluster& grapheme = graphemes[index];
        if (grapheme.bytes.begin >= format.until) format = format_at(grapheme.bytes.begin, text, box, language, fonts);
        const Run::Direction direction = direction_for(grapheme, format, box.vertical);
        const Font* first = &format.chain->first();
        grapheme.size = format.size;
        grapheme.font =
            direction == Run::Direction::none ? first : choose_font(text.text, graphemes, index, *format.chain);

        const Run run{{index, index.next()}, format.chain,    grapheme.font != nullptr ? grapheme.font : first,
                      format.size,           grapheme.script, direction};
        if (!runs.empty() && continues(runs.back(), run)) {
            ++runs.back().clusters.end;
        } else {
            runs.push_back(run);
        }
    }
    return runs;
}

}  // namespace katari
