#include "text/rows.hpp"

#include <algorithm>

#include "base/require.hpp"
#include "base/unicode.hpp"
#include "text/direction.hpp"
#include "text/ruby.hpp"

namespace katari {
namespace {

/// Where to break a row that has no proper place to. Even then, a comma or a closing quote should not start the next.
std::size_t forced_break(std::span<const Cluster> clusters, std::size_t start, std::size_t overflow) {
    for (std::size_t at = overflow; at > start; --at) {
        if (!is_punctuation(clusters[at].first)) return at;
    }
    return overflow;
}

/// The cluster after the last that fits in the row beginning at `start`.
std::size_t end_of_row(std::span<const Cluster> clusters, std::size_t start, float width) {
    float used = 0;
    std::size_t last_chance = start;
    for (std::size_t at = start; at < clusters.size(); ++at) {
        const Cluster& cluster = clusters[at];
        if (cluster.ends_row()) return at + 1;
        if (cluster.may_start_row) last_chance = at;
        used += cluster.width;
        if (used > width && !cluster.space && at > start) {
            return last_chance > start ? last_chance : forced_break(clusters, start, at);
        }
    }
    return clusters.size();
}

/// Spaces at the end of a row take no room, and stay at the end whichever way the text before them runs.
void hang_spaces(std::span<Cluster> row) {
    for (auto cluster = row.rbegin(); cluster != row.rend() && cluster->space; ++cluster) {
        cluster->width = 0;
        cluster->level = cluster->paragraph_level;
    }
}

/// How much of the room left over goes before the row: 0 for the left, 1 for the right.
float alignment(const RichText& text, const TextBox& box, const Cluster& first) {
    Align align = box.align;
    for (const Span& span : text.spans) {
        if (span.tag.kind == TagKind::align && span.bytes.contains(first.bytes.begin)) align = span.tag.word<Align>();
    }
    const bool leftwards = first.paragraph_level % 2 == 1;
    switch (align) {
        case Align::start: return leftwards ? 1 : 0;
        case Align::end: return leftwards ? 0 : 1;
        case Align::left: return 0;
        case Align::right: return 1;
        case Align::center: break;
    }
    return 0.5F;
}

void measure_height(Row& row, const TextBox& box, std::span<const Cluster> clusters) {
    float size = 0;
    bool annotated = false;
    for (const Cluster& cluster : clusters) {
        size = std::max(size, cluster.size);
        annotated |= !cluster.ruby.empty();
    }
    // Ruby sits in the gap between rows, which grows only if it is too narrow.
    const float headroom = annotated ? size * std::max(0.F, 1 + ruby_scale - box.line_height) : 0;
    row.height = size * box.line_height + headroom;
    row.baseline = headroom + size * (box.line_height / 2 + (box.vertical ? 0 : middle_above_baseline));
}

}  // namespace

void break_into_rows(float width, TextLayout& layout) {
    for (Index<Cluster> start; start < layout.clusters.size();) {
        Row row{.clusters = {start, Index<Cluster>(end_of_row(layout.clusters, start, width))}};
        const std::span<Cluster> clusters = slice(layout.clusters, row.clusters);
        hang_spaces(clusters);
        for (Cluster& cluster : clusters) {
            cluster.row = end_index(layout.rows);
            row.width += cluster.width;
        }
        clusters.front().joins_previous = false;
        layout.rows.push_back(row);
        start = row.clusters.end;
    }
}

void place_clusters(const RichText& text, const TextBox& box, TextLayout& layout) {
    float width = box.width;
    if (width == unlimited && !layout.rows.empty()) width = std::ranges::max(layout.rows, {}, &Row::width).width;
    for (const Row& row : layout.rows) {
        const std::span<Cluster> clusters = slice(layout.clusters, row.clusters);
        float x = std::max(0.F, width - row.width) * alignment(text, box, clusters.front());
        const auto place = [&x](Cluster& cluster) {
            cluster.x = x;
            x += cluster.width;
        };
        if (std::ranges::all_of(clusters, [](const Cluster& cluster) { return cluster.level == 0; })) {
            std::ranges::for_each(clusters, place);
        } else {
            for (const std::int32_t index : visual_order(clusters)) place(clusters[index]);
        }
    }
}

void paginate(const TextBox& box, TextLayout& layout) {
    KATARI_REQUIRE(layout.pages.empty());
    constexpr float rounding = 0.01F;
    layout.pages.emplace_back();
    for (Index<Row> index; index < layout.rows.size(); ++index) {
        Row& row = layout.rows[index];
        measure_height(row, box, slice(layout.clusters, row.clusters));
        if (const Page& page = layout.pages.back();
            !page.rows.empty() && page.height + row.height > box.height + rounding) {
            layout.pages.push_back({{index, index}, {row.clusters.begin, row.clusters.begin}});
        }
        Page& page = layout.pages.back();
        row.page = static_cast<std::uint32_t>(layout.pages.size() - 1);
        row.top = page.height;
        page.height += row.height;
        page.rows.end = index.next();
        page.clusters.end = row.clusters.end;
        page.width = std::max(page.width, row.width);
    }
    layout.across = box.height == unlimited ? layout.pages.front().height : box.height;
}

}  // namespace katari
