#include "text/direction.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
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

}  // namespace

void resolve_directions(std::string_view text, std::span<Cluster> clusters) {
    if (std::ranges::none_of(clusters, may_run_leftwards)) return;

    const icu::UnicodeString units = icu::UnicodeString::fromUTF8(text);
    const Handle<UBiDi, ubidi_close> bidi(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.get(), units.getBuffer(), units.length(), UBIDI_DEFAULT_LTR, nullptr, &status);

    std::int32_t unit = 0;
    for (Cluster& cluster : clusters) {
        cluster.level = ubidi_getLevelAt(bidi.get(), unit);
        ubidi_getParagraph(bidi.get(), unit, nullptr, nullptr, &cluster.paragraph_level, &status);
        unit = units.moveIndex32(unit, static_cast<std::int32_t>(count_characters(slice(text, cluster.bytes))));
    }
    if (U_FAILURE(status)) throw Error(fmt::format("ICU cannot order text: {}", u_errorName(status)));
}

std::vector<std::int32_t> visual_order(std::span<const Cluster> row) {
    std::vector<UBiDiLevel> levels;
    for (const Cluster& cluster : row) levels.push_back(cluster.level);
    std::vector<std::int32_t> order(row.size());
    ubidi_reorderVisual(levels.data(), static_cast<std::int32_t>(levels.size()), order.data());
    return order;
}

}  // namespace katari
