#include "text/segmenter.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/format.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/udata.h>
#include <unicode/utext.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr char32_t soft_hyphen = 0xAD;

/// One of ICU's break iterators, opened at first use: loading its rules takes longer than laying out a line.
class BreakIterator {
public:
    BreakIterator(UBreakIteratorType type, const char* locale) : type_(type), locale_(locale) {}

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

/// The properties of a grapheme that do not depend on its neighbours.
struct Traits {
    char32_t first = 0;
    Script script = Script::common;
    bool space = false;
    bool wide = false;
    bool stands_alone = false;  ///< If every character of a line has this, each is a grapheme by itself.
};

Traits describe(std::string_view grapheme) {
    const char32_t first = character_at(grapheme, 0);
    const int kind = u_getIntPropertyValue(static_cast<UChar32>(first), UCHAR_GRAPHEME_CLUSTER_BREAK);
    return {.first = first,
            .script = script_of(grapheme, first),
            .space = is_breaking_space(first) && trim(grapheme).empty(),
            .wide = is_wide(first),
            .stands_alone = kind == U_GCB_OTHER || kind == U_GCB_LF || kind == U_GCB_LV || kind == U_GCB_LVT};
}

/// ICU lets Korean break between any two syllables, but its readers expect whole words.
bool inside_korean_word(const Cluster& before, const Cluster& after) {
    const auto in_word = [](const Cluster& cluster) { return is_letter(cluster.first) || is_digit(cluster.first); };
    return (before.script == Script::hangul || after.script == Script::hangul) && in_word(before) && in_word(after);
}

/// French puts a space inside guillemets and before `%`, and parts thousands with one. Most keyboards type an ordinary
/// space there. These shapes mean nothing else in other languages, so the rule needs none.
bool follows_a_binding_space(std::span<const Cluster> clusters, std::size_t at) {
    const auto character = [&](std::ptrdiff_t offset) -> char32_t {
        const std::size_t index = at + offset;
        return index < clusters.size() ? clusters[index].first : 0;
    };
    const auto is_in_word = [](char32_t each) { return is_letter(each) || is_digit(each); };
    const auto is_among = [](char32_t each, std::u32string_view set) { return set.find(each) != set.npos; };
    if (character(-1) != ' ') return false;
    // German closes a quotation with `«`, straight after its last word or stop.
    if (is_among(character(-2), U"«‹"))
        return character(-3) == 0 || is_space(character(-3)) || is_among(character(-3), U"([—'’");
    if (is_among(character(0), U"»›")) return !is_in_word(character(1));
    if (!is_digit(character(-2))) return false;
    const bool is_thousands =
        is_digit(character(0)) && is_digit(character(1)) && is_digit(character(2)) && !is_digit(character(3));
    return is_thousands || (is_among(character(0), U"%‰€$£°") && !is_digit(character(1)));
}

}  // namespace

struct Segmenter::State {
    BreakIterator graphemes{UBRK_CHARACTER, ""};
    BreakIterator words{UBRK_WORD, ""};
    BreakIterator rows{UBRK_LINE, "en@lb=strict"};
    // These two also break around curly quotes, which have no spaces beside them.
    BreakIterator chinese_rows{UBRK_LINE, "zh@lb=strict"};
    BreakIterator japanese_rows{UBRK_LINE, "ja@lb=strict"};
    /// A direct-mapped cache, by character.
    std::array<Traits, 8192> traits_cache;

    BreakIterator& rows_for(HanRegion region) {
        if (region == HanRegion::none || region == HanRegion::korean) return rows;
        return region == HanRegion::japanese ? japanese_rows : chinese_rows;
    }

    /// The traits of the character at `offset`. It moves `offset` past that character.
    const Traits& traits_of(std::string_view text, std::size_t& offset) {
        const std::size_t start = offset;
        char32_t character = static_cast<unsigned char>(text[start]);
        if (character < 0x80) {
            ++offset;
        } else {
            character = next_character(text, offset);
        }
        Traits& slot = traits_cache[character % traits_cache.size()];
        if (slot.first != character) slot = describe(text.substr(start, offset - start));
        return slot;
    }
};

void add_dictionaries(std::string_view package) {
    // ICU reads it in place for ever, and wants it on a 16-byte boundary.
    struct alignas(16) Block {
        std::array<char, 16> bytes;
    };
    static std::vector<Block> kept(package.size() / sizeof(Block) + 1);
    std::memcpy(kept.data(), package.data(), package.size());
    UErrorCode status = U_ZERO_ERROR;
    udata_setCommonData(kept.data(), &status);
    if (U_FAILURE(status)) throw Error(fmt::format("ICU cannot read its dictionaries: {}", u_errorName(status)));
}

Segmenter::Segmenter() : state_(std::make_unique<State>()) {}
Segmenter::~Segmenter() = default;

std::vector<Cluster> Segmenter::graphemes(std::string_view text) {
    std::vector<Cluster> clusters;
    clusters.reserve(count_characters(text));
    const auto add = [&clusters](ByteRange bytes, const Traits& traits) {
        clusters.push_back({.bytes = bytes,
                            .first = traits.first,
                            .script = traits.script,
                            .space = traits.space,
                            .wide = traits.wide});
    };
    // In most lines every character is a grapheme. Checking for that is several times quicker than asking ICU.
    std::size_t end = 0;
    while (end < text.size()) {
        const ByteIndex start(end);
        const Traits& traits = state_->traits_of(text, end);
        if (!traits.stands_alone) break;
        add({start, ByteIndex(end)}, traits);
    }
    if (!text.empty() && (clusters.empty() || clusters.back().bytes.end < text.size())) {
        clusters.clear();
        ByteIndex start;
        state_->graphemes.each(text, [&](ByteIndex edge) {
            const ByteRange bytes{start, edge};
            add(bytes, describe(slice(text, bytes)));
            start = edge;
        });
    }
    return clusters;
}

void Segmenter::mark_row_starts(std::string_view text, HanRegion region, std::span<Cluster> clusters) {
    state_->rows_for(region).mark(text, clusters, &Cluster::may_start_row);
    for (std::size_t i = 1; i < clusters.size(); ++i) {
        if (!clusters[i].may_start_row) continue;
        // No hyphen is drawn at a break, so a soft hyphen would only split its word in silence.
        clusters[i].may_start_row = clusters[i - 1].first != soft_hyphen &&
                                    !inside_korean_word(clusters[i - 1], clusters[i]) &&
                                    !follows_a_binding_space(clusters, i);
    }
}

void Segmenter::mark_word_starts(std::string_view text, std::span<Cluster> clusters) {
    state_->words.mark(text, clusters, &Cluster::starts_word);
}

}  // namespace katari
