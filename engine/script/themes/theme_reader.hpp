#pragma once

#include "script/asset_list.hpp"
#include "theme/theme.hpp"

namespace katari {

/// The default theme, changed by whatever `changes` gives: settings, or the name of another built-in theme.
/// `tuning` is YAML that goes over those.
Theme read_theme(std::optional<Node> changes, AssetList& assets, const std::string& tuning);

}  // namespace katari
