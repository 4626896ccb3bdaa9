#pragma once

#include "script/asset_list.hpp"
#include "theme/theme.hpp"

namespace katari {

/// Reads `effects`, `entrances` or `exits` into `theme`. An entry with a name that the theme has
/// already changes just the parameters and formulas that it gives.
void read_effects(Node table, TagKind kind, Theme& theme);

/// Reads the `still` of each entry of `effects`. They may use any style, so this comes after those.
void read_still_styles(Node table, Theme& theme, AssetList& assets);

/// Reads `styles`. Each may use those before it.
void read_named_styles(Node table, Theme& theme, AssetList& assets);

/// Reads opening tags, or the bare name of a style.
std::vector<Tag> read_style(Node node, const Vocabulary& vocabulary, AssetList& assets);

}  // namespace katari
