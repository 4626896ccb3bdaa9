#include "text/ruby.hpp"

#include <algorithm>

namespace katari {
namespace {

Vec2 along_row(float distance, bool vertical) {
    return vertical ? Vec2{0, distance} : Vec2{distance, 0};
}

float total_width(const std::vector<Cluster*>& clusters) {
    float width = 0;
    for (const Cluster* cluster : clusters) width += cluster->width;
    return width;
}

/// Adds `extra` to the width of the base. Ideographs share it. A word of letters stays tight, with half on either side.
void widen(const std::vector<Cluster*>& base, float extra, TextLayout& layout) {
    const auto pad = [&](Cluster& cluster, float before, float after) {
        for (Glyph& glyph : slice(layout.glyphs, cluster.glyphs)) {
            glyph.offset = glyph.offset + along_row(before, layout.vertical);
        }
        cluster.width += before + after;
    };
    if (base.front()->wide) {
        const float half_share = extra / static_cast<float>(base.size()) / 2;
        for (Cluster* cluster : base) pad(*cluster, half_share, half_share);
    } else {
        pad(*base.front(), extra / 2, 0);
        pad(*base.back(), 0, extra / 2);
    }
}

/// The offset from the base's origin to the annotation's: upwards, or to the right in vertical text.
Vec2 lift(float base_size, bool vertical) {
    const float between_middles = base_size * (1 + ruby_scale) / 2;
    const float between_baselines = between_middles + base_size * (1 - ruby_scale) * middle_above_baseline;
    return vertical ? Vec2{between_middles, 0} : Vec2{0, -between_baselines};
}

}  // namespace

void attach_ruby(const TextLayout& annotation, Range<Cluster> base, float most_width, TextLayout& layout) {
    if (base.empty() || annotation.clusters.empty()) return;
    std::vector<Cluster*> beneath;
    for (Cluster& cluster : slice(layout.clusters, base)) {
        if (!beneath.empty()) cluster.may_start_row = false;
        beneath.push_back(&cluster);
    }
    if (beneath.front()->level % 2 == 1) std::ranges::reverse(beneath);

    const float length = annotation.pages.front().width;
    // Readings in letters need a space between them; kana do not.
    const float clearance = annotation.clusters.front().wide ? 0 : annotation.clusters.front().size / 3;
    if (const float extra = std::min(length + clearance, most_width) - total_width(beneath); extra > 0)
        widen(beneath, extra, layout);
    const float width = total_width(beneath);
    // Kana spread out over a longer base; letters stay together, in the middle.
    const float stretch = annotation.clusters.front().wide && length > 0 ? width / length : 1;
    const Vec2 raised = lift(beneath.front()->size, layout.vertical);

    // Each cluster of the annotation goes to the cluster of the base that its middle lies over.
    float start = 0;
    for (Cluster* cluster : beneath) {
        const float end = cluster == beneath.back() ? unlimited : start + cluster->width;
        cluster->ruby.begin = end_index(layout.glyphs);
        for (const Cluster& above : annotation.clusters) {
            const float middle = width / 2 + (above.x + above.width / 2 - length / 2) * stretch;
            if ((middle < start && cluster != beneath.front()) || middle >= end) continue;
            for (Glyph glyph : slice(annotation.glyphs, above.glyphs)) {
                glyph.offset = glyph.offset + raised + along_row(middle - above.width / 2 - start, layout.vertical);
                layout.glyphs.push_back(glyph);
            }
        }
        cluster->ruby.end = end_index(layout.glyphs);
        start = end;
    }
}

}  // namespace katari
