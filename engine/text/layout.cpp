#include "text/layout.hpp"

#include <algorithm>

namespace katari {

Vec2 TextLayout::origin(const Cluster& cluster) const {
    const Row& row = rows[cluster.row];
    return vertical ? Vec2{across - row.top - row.baseline, cluster.x} : Vec2{cluster.x, row.top + row.baseline};
}

Vec2 TextLayout::middle(const Cluster& cluster) const {
    return origin(cluster) +
           (vertical ? Vec2{0, cluster.width / 2} : Vec2{cluster.width / 2, -cluster.size * middle_above_baseline});
}

Range<Cluster> TextLayout::clusters_in(ByteRange bytes) const {
    const auto first_from = [this](ByteIndex byte) {
        const auto starts_before = [byte](const Cluster& cluster) { return cluster.bytes.begin < byte; };
        return Index<Cluster>(std::ranges::partition_point(clusters, starts_before) - clusters.begin());
    };
    return {first_from(bytes.begin), first_from(bytes.end)};
}

}  // namespace katari
