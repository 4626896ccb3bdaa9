#pragma once

#include "script/asset_list.hpp"
#include "theme/theme.hpp"

namespace katari {

/// The built-in theme, changed by whatever `changes` gives.
Theme read_theme(std::optional<Node> changes, AssetList& assets);

}  // namespace katari
