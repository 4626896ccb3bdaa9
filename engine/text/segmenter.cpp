#include "text/segmenter.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <unicode/ubrk.h>
#include <unicode/utext.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr char32_t soft_hyphen = 0xAD;

/// An iterator that is opened at first use: loading its rules takes longer than laying out a line.
class Edges {
public:
    Edges(UBreakIteratorType type, const char* locale) : type_(type), locale_(locale) {}

    /// Calls `found` with the offset of each edge after the start of `text`.
    void each(std::string_view text, auto found) {
        UErrorCode status = U_ZERO_ERROR;
        if (!iterator_) iterator_.reset(ubrk_open(type_, locale_, nullptr, 0, &status));
        text_.reset(utext_openUTF8(text_.release(), text.data(), std::ssize(text), &status));
        if (U_SUCCESS(status)) ubrk_setUText(iterator_.get(), text_.get(), &status);
        if (U_FAILURE(status)) throw Error(fmt::format("ICU cannot segment text: {}", u_errorName(status)));
        for (int edge = ubrk_next(iterator_.get()); edge != UBRK_DONE; edge = ubrk_next(iterator_.get())) {
            found(ByteIndex(edge));
        }
    }

    /// Sets `flag` on each cluster that starts on an edge.
    void mark(std::string_view text, std::span<Cluster> clusters, bool Cluster::*flag) {
        auto cluster = clusters.begin();
        each(text, [&](ByteIndex edge) {
            while (cluster != clusters.end() && cluster->bytes.begin < edge) ++cluster;
            if (cluster != clusters.end() && cluster->bytes.begin == edge) (*cluster).*flag = true;
        });
    }

private:
    UBreakIteratorType type_;
    const char* locale_;
    Handle<UBreakIterator, ubrk_close> iterator_;
    Handle<UText, utext_close> text_;
};

bool is_breaking_space(char32_t character) {
    if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
    return is_space(character) && character != 0xA0 && character != 0x2007 && character != 0x202F;
}

/// ICU lets Korean break between any two syllables, but its readers expect whole words.
bool inside_korean_word(const Cluster& before, const Cluster& after) {
    const auto in_word = [](const Cluster& cluster) { return is_letter(cluster.first) || is_digit(cluster.first); };
    return (before.script == Script::hangul || after.script == Script::hangul) && in_word(before) && in_word(after);
}

}  // namespace

struct Segmenter::Iterators {
    Edges graphemes{UBRK_CHARACTER, ""};
    Edges words{UBRK_WORD, ""};
    Edges rows{UBRK_LINE, "en@lb=strict"};
    // These two also break around curly quotes, which have no spaces beside them.
    Edges chinese_rows{UBRK_LINE, "zh@lb=strict"};
    Edges japanese_rows{UBRK_LINE, "ja@lb=strict"};
};

Segmenter::Segmenter() : iterators_(std::make_unique<Iterators>()) {}
Segmenter::~Segmenter() = default;

std::vector<Cluster> Segmenter::graphemes(std::string_view text) {
    std::vector<Cluster> clusters;
    clusters.reserve(count_characters(text));
    ByteIndex start;
    const auto add = [&](ByteIndex end) {
        Cluster& cluster = clusters.emplace_back();
        cluster.bytes = {std::exchange(start, end), end};
        const std::string_view grapheme = slice(text, cluster.bytes);
        cluster.first = grapheme.size() == 1 ? static_cast<unsigned char>(grapheme[0]) : character_at(grapheme, 0);
        cluster.script = script_of(grapheme, cluster.first);
        cluster.space = is_breaking_space(cluster.first) && (grapheme.size() == 1 || trim(grapheme).empty());
        cluster.wide = grapheme.size() > 1 && is_wide(cluster.first);
    };
    // In ASCII only CR LF makes a grapheme of two characters.
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80 && byte != '\r'; })) {
        while (start < text.size()) add(start.next());
    } else {
        iterators_->graphemes.each(text, add);
    }
    return clusters;
}

void Segmenter::mark_row_starts(std::string_view text, HanRegion region, std::span<Cluster> clusters) {
    const bool spaced = region == HanRegion::none || region == HanRegion::korean;
    Edges& edges = spaced                          ? iterators_->rows
                   : region == HanRegion::japanese ? iterators_->japanese_rows
                                                   : iterators_->chinese_rows;
    edges.mark(text, clusters, &Cluster::may_start_row);
    for (std::size_t i = 1; i < clusters.size(); ++i) {
        // No hyphen is drawn at a break, so a soft hyphen would only split its word in silence.
        if (clusters[i - 1].first == soft_hyphen || inside_korean_word(clusters[i - 1], clusters[i])) {
            clusters[i].may_start_row = false;
        }
    }
}

void Segmenter::mark_word_starts(std::string_view text, std::span<Cluster> clusters) {
    iterators_->words.mark(text, clusters, &Cluster::starts_word);
}

}  // namespace katari
