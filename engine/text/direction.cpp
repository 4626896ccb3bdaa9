#include "text/direction.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "base/language.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

bool may_run_leftwards(const Cluster& cluster) {
    constexpr char32_t first_hebrew = 0x590;
    constexpr auto leftward = U_MASK(U_RIGHT_TO_LEFT) | U_MASK(U_RIGHT_TO_LEFT_ARABIC) | U_MASK(U_ARABIC_NUMBER) |
                              U_MASK(U_RIGHT_TO_LEFT_EMBEDDING) | U_MASK(U_RIGHT_TO_LEFT_OVERRIDE) |
                              U_MASK(U_RIGHT_TO_LEFT_ISOLATE);
    return cluster.first >= first_hebrew && !cluster.wide &&
           (U_MASK(u_charDirection(static_cast<UChar32>(cluster.first))) & leftward) != 0;
}

bool is_isolated(const RichText& text, ByteIndex at) {
    return std::ranges::any_of(text.isolates, [at](ByteRange bytes) { return bytes.begin <= at && at < bytes.end; });
}

UBiDiLevel level_of_paragraph(const RichText& text, std::string_view language, std::span<const Cluster> paragraph) {
    const UBiDiLevel own = is_right_to_left(language) ? 1 : 0;
    std::optional<UBiDiLevel> first;
    for (const Cluster& cluster : paragraph) {
        const UCharDirection direction = u_charDirection(static_cast<UChar32>(cluster.first));
        const bool is_leftward = direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
        if ((!is_leftward && direction != U_LEFT_TO_RIGHT) || is_isolated(text, cluster.bytes.begin)) continue;
        const UBiDiLevel level = is_leftward ? 1 : 0;
        if (language.empty() || level == own) return level;
        first = level;
    }
    if (first) return *first;
    return language.empty() ? UBIDI_DEFAULT_LTR : own;
}

void resolve_paragraph(const RichText& text, std::string_view language, std::span<Cluster> paragraph) {
    constexpr char16_t first_strong_isolate = 0x2068;
    constexpr char16_t pop_isolate = 0x2069;
    icu::UnicodeString units;
    std::vector<std::int32_t> starts;
    std::size_t open_isolates = 0;
    for (const Cluster& cluster : paragraph) {
        for (const ByteRange bytes : text.isolates) {
            if (bytes.begin >= cluster.bytes.begin && bytes.begin < cluster.bytes.end) {
                units.append(first_strong_isolate);
                ++open_isolates;
            }
        }
        starts.push_back(units.length());
        // A value must not end its own isolation.
        const bool would_escape = open_isolates > 0 && cluster.first == pop_isolate;
        units.append(icu::UnicodeString::fromUTF8(would_escape ? "\u200B" : slice(text.text, cluster.bytes)));
        for (const ByteRange bytes : text.isolates) {
            if (open_isolates > 0 && bytes.end > cluster.bytes.begin && bytes.end <= cluster.bytes.end) {
                units.append(pop_isolate);
                --open_isolates;
            }
        }
    }

    const Handle<UBiDi, ubidi_close> bidi(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.get(), units.getBuffer(), units.length(), level_of_paragraph(text, language, paragraph), nullptr,
                  &status);
    for (std::size_t nth = 0; nth < paragraph.size(); ++nth) {
        paragraph[nth].level = ubidi_getLevelAt(bidi.get(), starts[nth]);
        ubidi_getParagraph(bidi.get(), starts[nth], nullptr, nullptr, &paragraph[nth].paragraph_level, &status);
    }
    if (U_FAILURE(status)) throw Error(fmt::format("ICU cannot order text: {}", u_errorName(status)));
}

}  // namespace

void resolve_directions(const RichText& text, std::string_view language, std::span<Cluster> clusters) {
    if (std::ranges::none_of(clusters, may_run_leftwards) && !is_right_to_left(language)) return;
    const auto ends_paragraph = [](const Cluster& cluster) {
        return u_charDirection(static_cast<UChar32>(cluster.first)) == U_BLOCK_SEPARATOR;
    };
    for (auto first = clusters.begin(); first != clusters.end();) {
        auto end = std::find_if(first, clusters.end(), ends_paragraph);
        if (end != clusters.end()) ++end;
        resolve_paragraph(text, language, {first, end});
        first = end;
    }
}

std::vector<std::int32_t> visual_order(std::span<const Cluster> row) {
    std::vector<UBiDiLevel> levels;
    for (const Cluster& cluster : row) levels.push_back(cluster.level);
    std::vector<std::int32_t> order(row.size());
    ubidi_reorderVisual(levels.data(), static_cast<std::int32_t>(levels.size()), order.data());
    return order;
}

}  // namespace katari
