#pragma once

#include <span>

#include "text/layout.hpp"

/// The Unicode bidirectional algorithm, through ICU.
namespace katari {

/// Sets each cluster's `level` and `paragraph_level`. A paragraph runs the way of its first strong character.
void resolve_directions(std::string_view text, std::span<Cluster> clusters);

/// The indices of `row`'s clusters, in the order that they appear from left to right.
std::vector<std::int32_t> visual_order(std::span<const Cluster> row);

}  // namespace katari
