#pragma once

#include <span>

#include "story/story.hpp"

namespace katari {

/// Throws `Error` unless the file is an image that a player could show. Gives its size in stage pixels.
using ImageCheck = Vec2(const std::filesystem::path& file);

/// Decodes every image, sound and font, and gives a diagnostic for each that fails, and for each face whose layers
/// differ in size.
std::vector<Diagnostic> inspect_assets(const Story& story, std::span<const Asset> assets, ImageCheck& check_image);
/// A warning for each image and sound in a story's own folder that is not among `used`.
std::vector<Diagnostic> find_unused_files(const Story& story, std::span<const Asset> used);

}  // namespace katari
