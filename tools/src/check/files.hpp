#pragma once

#include <span>

#include "story/story.hpp"

namespace katari {

/// Decodes every image, sound and font.
std::vector<Diagnostic> inspect_assets(const std::filesystem::path& folder, std::span<const Asset> assets);
/// A warning for each image and sound in a story's own folder that is not among `used`.
std::vector<Diagnostic> find_unused_files(const Story& story, std::span<const Asset> used);

}  // namespace katari
