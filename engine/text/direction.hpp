#pragma once

#include <span>

#include "text/layout.hpp"

/// The Unicode bidirectional algorithm, through ICU.
namespace katari {

/// Sets each cluster's `level` and `paragraph_level`. A paragraph runs the way that `language` does, unless all its
/// letters run the other way, as an untranslated line's do. With no language, its first letter decides. The letters of
/// a value never count.
void resolve_directions(const RichText& text, std::string_view language, std::span<Cluster> clusters);

/// The indices of `row`'s clusters, in the order that they appear from left to right.
std::vector<std::int32_t> visual_order(std::span<const Cluster> row);

}  // namespace katari
