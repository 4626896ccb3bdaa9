#pragma once

#include "story/story.hpp"
#include "vfs/paths.hpp"

namespace katari {

/// The files that `tag` names. Only their kinds and paths are filled in.
std::vector<Asset> files_named_by(const Tag& tag);

}  // namespace katari
